#include "model/import/reader/gltf/compression.hpp"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>

namespace spherefit::model::gltf {

std::string unpackMeshopt(const Json& packing, std::string_view packed, const std::string& extension) {
    const char* const damaged = "a meshopt buffer cannot be unpacked";
    const std::size_t count = packing.at("count").get<std::uint32_t>();
    const std::size_t stride = packing.at("byteStride").get<std::uint32_t>();
    const std::string mode = packing.at("mode");
    const std::string filter = packing.value("filter", "NONE");
    if (filter == "COLOR") refuseAs(ImportError::Kind::NeedsExtension, extension + " (COLOR)");
    // The library asserts what is checked here.
    const bool isValid = mode == "ATTRIBUTES" ? stride > 0 && stride <= 256 && stride % 4 == 0
                                              : (stride == 2 || stride == 4) &&
                                                    (mode == "INDICES" || (mode == "TRIANGLES" && count % 3 == 0));
    if (!isValid) refuseAsMalformed(damaged);
    const auto decode = mode == "ATTRIBUTES" ? meshopt_decodeVertexBuffer
                        : mode == "INDICES"
                            ? static_cast<decltype(&meshopt_decodeVertexBuffer)>(meshopt_decodeIndexSequence)
                            : static_cast<decltype(&meshopt_decodeVertexBuffer)>(meshopt_decodeIndexBuffer);
    std::string bytes(count * stride, '\0');
    if (decode(bytes.data(), count, stride, reinterpret_cast<const unsigned char*>(packed.data()), packed.size()) !=
        0) {
        if (packed.starts_with('\xA1')) refuseAs(ImportError::Kind::NeedsExtension, extension + " (v1)");
        refuseAsMalformed(damaged);
    }
    if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8))
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    else if (filter == "QUATERNION" && stride == 8)
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    else if (filter == "EXPONENTIAL" && stride % 4 == 0)
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    else if (filter != "NONE")
        refuseAsMalformed(damaged);
    return bytes;
}

DracoMesh unpackDraco(const Json& primitive, Document& document) {
    const char* const damaged = "a Draco mesh cannot be unpacked";
    const Json& packing = extensionIn(primitive, dracoExtension);
    const std::string_view packed = document.bytesOfView(packing.at("bufferView"));
    draco::DecoderBuffer buffer;
    buffer.Init(packed.data(), packed.size());
    auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) refuseAsMalformed(damaged);
    const std::unique_ptr<draco::Mesh> mesh = std::move(decoded).value();

    DracoMesh unpacked;
    for (const auto& [name, id] : packing.at("attributes").items()) {
        const int uniqueId = mesh->GetAttributeIdByUniqueId(id);
        if (uniqueId < 0) refuseAsMalformed(damaged);
        if (!primitive.at("attributes").contains(name)) continue;
        draco::PointAttribute& attribute = *mesh->attribute(uniqueId);
        const std::size_t width = attribute.num_components();
        if (width < 1 || width > 4) refuseAsMalformed(damaged);
        attribute.set_normalized(document.item("accessors", primitive["attributes"][name]).value("normalized", false));
        Elements& elements = unpacked.attributes[name] = {std::vector<double>(mesh->num_points() * width), width};
        for (std::uint32_t point = 0; point < mesh->num_points(); ++point)
            attribute.ConvertValue(attribute.mapped_index(draco::PointIndex(point)), static_cast<std::int8_t>(width),
                                   &elements.numbers[point * width]);
    }
    for (std::uint32_t face = 0; face < mesh->num_faces(); ++face)
        for (const draco::PointIndex& corner : mesh->face(draco::FaceIndex(face)))
            unpacked.indices.push_back(corner.value());
    return unpacked;
}

} // namespace spherefit::model::gltf
