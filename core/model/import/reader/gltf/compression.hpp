// Both throw as a Document does.
#pragma once

#include <array>

#include "model/import/reader/gltf/document.hpp"

namespace spherefit::model::gltf {

constexpr const char* dracoExtension = "KHR_draco_mesh_compression";
constexpr std::array meshoptExtensions{"EXT_meshopt_compression", "KHR_meshopt_compression"};

/// The bytes of a buffer view. What the library is too old for is refused by name.
std::string unpackMeshopt(const Json& packing, std::string_view packed, const std::string& extension);

struct DracoMesh {
    std::map<std::string, Elements> attributes;
    std::vector<double> indices; ///< Of a list of triangles.
};

/// Goes by the compressed data, since exporters get the accessors' counts and types wrong.
DracoMesh unpackDraco(const Json& primitive, Document& document);

} // namespace spherefit::model::gltf
