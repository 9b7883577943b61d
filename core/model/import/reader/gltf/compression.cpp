#include "model/import/reader/gltf/compression.hpp"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>

#include "model/import/import_error.hpp"

namespace spherefit::model {
namespace {

using nlohmann::json;

/// Nothing if it is damaged. The library asserts what is checked here.
std::optional<std::string> unpackMeshopt(const json& packing, std::string_view packed) {
    const std::size_t count = packing.at("count").get<std::uint32_t>();
    const std::size_t stride = packing.at("byteStride").get<std::uint32_t>();
    const std::string mode = packing.at("mode");
    const std::string filter = packing.value("filter", "NONE");
    const bool isValid = mode == "ATTRIBUTES" ? stride > 0 && stride <= 256 && stride % 4 == 0
                                              : (stride == 2 || stride == 4) &&
                                                    (mode == "INDICES" || (mode == "TRIANGLES" && count % 3 == 0));
    if (!isValid) return std::nullopt;
    const auto decode = mode == "ATTRIBUTES" ? meshopt_decodeVertexBuffer
                        : mode == "INDICES"
                            ? static_cast<decltype(&meshopt_decodeVertexBuffer)>(meshopt_decodeIndexSequence)
                            : static_cast<decltype(&meshopt_decodeVertexBuffer)>(meshopt_decodeIndexBuffer);
    std::string bytes(count * stride, '\0');
    if (decode(bytes.data(), count, stride, reinterpret_cast<const unsigned char*>(packed.data()), packed.size()) != 0)
        return std::nullopt;
    if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8))
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    else if (filter == "QUATERNION" && stride == 8)
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    else if (filter == "EXPONENTIAL" && stride % 4 == 0)
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    else if (filter != "NONE")
        return std::nullopt;
    return bytes;
}

template <typename Number>
std::vector<Number> valuesOf(const draco::Mesh& mesh, const draco::PointAttribute& attribute) {
    const auto width = static_cast<std::int8_t>(attribute.num_components());
    std::vector<Number> values(std::size_t{mesh.num_points()} * width);
    for (std::uint32_t point = 0; point < mesh.num_points(); ++point)
        attribute.ConvertValue(attribute.mapped_index(draco::PointIndex(point)), width,
                               &values[std::size_t{point} * width]);
    return values;
}

void unpackDraco(json& primitive, const json& packing, GltfDocument& document) {
    const auto damaged = [&] {
        return ImportError(ImportError::Kind::Malformed, document.file(), "a Draco mesh cannot be unpacked");
    };
    json& root = document.root();
    const std::string_view packed =
        document.bytesOf(root.at("bufferViews").at(packing.at("bufferView").get<std::size_t>()));
    draco::DecoderBuffer buffer;
    buffer.Init(packed.data(), packed.size());
    auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) throw damaged();
    const std::unique_ptr<draco::Mesh> mesh = std::move(decoded).value();

    for (const auto& [name, id] : packing.at("attributes").items()) {
        const int uniqueId = mesh->GetAttributeIdByUniqueId(id);
        if (uniqueId < 0) throw damaged();
        if (!primitive.at("attributes").contains(name)) continue;
        draco::PointAttribute& attribute = *mesh->attribute(uniqueId);
        const int width = attribute.num_components();
        if (width < 1 || width > 4) throw damaged();
        json& reference = primitive["attributes"][name];
        attribute.set_normalized(root.at("accessors").at(reference.get<std::size_t>()).value("normalized", false));
        const std::string type = width == 1 ? "SCALAR" : "VEC" + std::to_string(width);
        reference = name.starts_with("JOINTS_") ? document.addIntegers(valuesOf<std::uint16_t>(*mesh, attribute), type)
                                                : document.addAccessor(valuesOf<float>(*mesh, attribute), type);
    }
    std::vector<std::uint32_t> indices;
    for (std::uint32_t face = 0; face < mesh->num_faces(); ++face)
        for (const draco::PointIndex& corner : mesh->face(draco::FaceIndex(face))) indices.push_back(corner.value());
    primitive["indices"] = document.addIndices(indices);
    primitive.erase("mode");
}

} // namespace

void decodeMeshopt(GltfDocument& document) {
    for (json& view : listIn(document.root(), "bufferViews")) {
        const json* packing = extensionIn(view, meshoptExtension);
        if (packing == nullptr) continue;
        const std::optional<std::string> bytes = unpackMeshopt(*packing, document.bytesOf(*packing));
        if (!bytes)
            throw ImportError(ImportError::Kind::Malformed, document.file(), "a meshopt buffer cannot be unpacked");
        view.update(document.addBytes(*bytes));
        view.erase("extensions");
    }
}

void decodeDraco(GltfDocument& document) {
    for (json& mesh : listIn(document.root(), "meshes"))
        for (json& primitive : listIn(mesh, "primitives"))
            if (const json* packing = extensionIn(primitive, dracoExtension)) {
                unpackDraco(primitive, *packing, document);
                primitive["extensions"].erase(dracoExtension);
            }
}

} // namespace spherefit::model
