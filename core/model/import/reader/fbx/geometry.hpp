// An FBX mesh: control points, polygons of them, layers of values for their corners, and materials.
#pragma once

#include <assimp/mesh.h>

#include <memory>

#include "model/import/reader/fbx/document.hpp"
#include "model/import/reader/scene.hpp"

namespace spherefit::model::fbx {

/// The polygons of one material. Each corner is a vertex of its own, in the file's order.
struct Surface {
    std::unique_ptr<aiMesh> mesh;
    std::vector<Index> pointOfVertex;
    std::int64_t materialSlot = -1;
};

/// With blend shapes at their default weights. Throws ImportError.
std::vector<Surface> readGeometry(const Object& geometry);

/// Its base colour and texture. Null stands for the default material. The facts get an image that the file holds.
std::unique_ptr<aiMaterial> readMaterial(const Object* source, const Document& document, SceneFacts& facts);

} // namespace spherefit::model::fbx
