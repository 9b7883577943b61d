// An FBX mesh: control points, polygons of them, and layers of values for their corners.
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

/// With blend shapes at their default weights. Throws an
/// ImportError that names no file.
std::vector<Surface> readGeometry(const Object& geometry);

} // namespace spherefit::model::fbx
