// An FBX mesh: control points, polygons of them, and layers of values for their corners.
#pragma once

#include <assimp/mesh.h>

#include <memory>

#include "model/import/reader/fbx/document.hpp"
#include "model/model.hpp"

namespace spherefit::model::fbx {

/// The polygons of one material. Each corner is a vertex of its own, in the file's order.
struct Surface {
    std::unique_ptr<aiMesh> mesh;
    std::vector<Index> pointOfVertex;
    std::int64_t materialSlot = -1;
};

/// In the order in which their materials first appear, and with blend shapes at their default weights. Throws an
/// ImportError that names no file.
std::vector<Surface> readGeometry(const Object& geometry);

/// A number of the file as an index into a list of that size.
inline std::optional<std::size_t> indexBelow(double number, std::size_t size) {
    if (!(number >= 0.0 && number < static_cast<double>(size))) return std::nullopt;
    return static_cast<std::size_t>(number);
}

} // namespace spherefit::model::fbx
