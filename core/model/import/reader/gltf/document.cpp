#include "model/import/reader/gltf/document.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/encodings.hpp"
#include "model/import/reader/gltf/compression.hpp"
#include "model/import/reader/source_files.hpp"
#include "model/text.hpp"

namespace spherefit::model::gltf {
namespace {

using Kind = ImportError::Kind;

constexpr std::size_t glbHeaderSize = 12;
constexpr std::size_t chunkHeaderSize = 8;
constexpr int floatComponent = 5126;

struct Component {
    std::size_t size;
    double largest;
    double (*read)(std::string_view, std::size_t);
};

template <typename Number>
constexpr Component componentOf{
    sizeof(Number), std::numeric_limits<Number>::max(),
    [](std::string_view bytes, std::size_t offset) -> double { return numberAt<Number>(bytes, offset); }};

Component component(int type) {
    switch (type) {
        case 5120: return componentOf<std::int8_t>;
        case 5121: return componentOf<std::uint8_t>;
        case 5122: return componentOf<std::int16_t>;
        case 5123: return componentOf<std::uint16_t>;
        case 5125: return componentOf<std::uint32_t>;
        case floatComponent: return componentOf<float>;
        default: refuseAsMalformed("an accessor has an unknown component type");
    }
}

std::size_t widthOf(const std::string& type) {
    return type == "MAT4" ? 16 : type == "VEC4" ? 4 : type == "VEC3" ? 3 : type == "VEC2" ? 2 : 1;
}

} // namespace

std::span<const Json> listIn(const Json& object, const char* key) {
    const auto list = object.find(key);
    if (list == object.end() || list->is_null()) return {};
    if (!list->is_array()) refuseAsMalformed(fmt::format("its \"{}\" is not a list", key));
    return list->get_ref<const Json::array_t&>();
}

const Json& objectIn(const Json& object, const char* key) {
    static const Json none = Json::object();
    const auto found = object.find(key);
    return found != object.end() && found->is_object() ? *found : none;
}

const Json& extensionIn(const Json& object, const char* name) {
    return objectIn(objectIn(object, "extensions"), name);
}

std::string bytesOfDataUri(std::string_view uri) {
    const std::size_t comma = uri.find(',');
    const std::string data = percentDecoded(uri.substr(comma + 1));
    return lowerAscii(std::string(uri.substr(0, comma))).ends_with(";base64") ? fromBase64(data) : data;
}

Document::Document(std::string_view contents, std::filesystem::path folder) : folder_(std::move(folder)) {
    if (contents.starts_with("glTF")) {
        if (contents.size() < glbHeaderSize + chunkHeaderSize || numberAt<std::uint32_t>(contents, 8) > contents.size())
            refuseAsCutShort();
        const std::string_view chunks = contents.substr(glbHeaderSize + chunkHeaderSize);
        const std::size_t textSize = numberAt<std::uint32_t>(contents, glbHeaderSize);
        binaryChunk_ = chunks.substr(std::min((textSize + 3) / 4 * 4 + chunkHeaderSize, chunks.size()));
        contents = chunks.substr(0, textSize);
    }
    root_ = Json::parse(toValidUtf8(contents));
}

const Json& Document::item(const char* list, const Json& index) const {
    const std::span<const Json> items = listIn(root_, list);
    if (!index.is_number_unsigned() || index.get<std::size_t>() >= items.size())
        refuseAsMalformed(fmt::format("it refers to an item of \"{}\" that it lacks", list));
    return items[index.get<std::size_t>()];
}

std::string Document::fileNamedBy(const std::string& uri) const {
    std::error_code ignored;
    // Some exporters escape nothing.
    return exists(folder_ / toPath(uri), ignored) ? uri : toValidUtf8(percentDecoded(uri));
}

std::string_view Document::buffer(const Json& index) {
    const Json& source = item("buffers", index);
    if (const auto loaded = loadedBuffers_.find(index.get<std::size_t>()); loaded != loadedBuffers_.end())
        return loaded->second;
    const std::string uri = source.value("uri", "");
    if (uri.empty()) return index == 0 ? binaryChunk_ : std::string_view();
    if (uri.starts_with("data:")) return loadedBuffers_[index] = bytesOfDataUri(uri);
    const std::string name = fileNamedBy(uri);
    FileContents side = readSideFile(folder_ / toPath(name));
    if (!side) refuseAs(Kind::MissingSideFile, name);
    if (isLfsPointer(side.bytes)) refuseAs(Kind::LfsPointer, name);
    return loadedBuffers_[index] = std::move(side.bytes);
}

std::string_view Document::bytesAt(const Json& range) {
    const std::string_view bytes = buffer(range.at("buffer"));
    return bytes.substr(std::min(range.value("byteOffset", std::size_t{0}), bytes.size()), range.at("byteLength"));
}

std::string_view Document::bytesOfView(const Json& index) {
    const Json& view = item("bufferViews", index);
    if (const auto unpacked = unpackedViews_.find(index.get<std::size_t>()); unpacked != unpackedViews_.end())
        return unpacked->second;
    for (const char* name : meshoptExtensions) {
        const Json& packing = extensionIn(view, name);
        if (packing.empty()) continue;
        try {
            return unpackedViews_[index] = unpackMeshopt(packing, bytesAt(packing), name);
        } catch (const ImportError&) {
            // A file that does not require the extension also holds the plain data.
            if (std::ranges::count(listIn(root_, "extensionsRequired"), Json(name)) > 0) throw;
        }
    }
    return bytesAt(view);
}

std::vector<double> Document::readNumbers(const Json& place, int componentType, std::size_t count, std::size_t width) {
    const Component kind = component(componentType);
    std::string_view bytes = bytesOfView(place.at("bufferView"));
    bytes.remove_prefix(std::min(place.value("byteOffset", std::size_t{0}), bytes.size()));
    const std::size_t size = kind.size * width;
    const std::size_t stride = std::max(item("bufferViews", place["bufferView"]).value("byteStride", size), size);
    if (count > 0 && (bytes.size() < size || count - 1 > (bytes.size() - size) / stride))
        refuseAsMalformed("an accessor reaches past the end of its buffer");
    std::vector<double> numbers;
    numbers.reserve(count * width);
    for (std::size_t element = 0; element < count; ++element)
        for (std::size_t at = 0; at < size; at += kind.size) numbers.push_back(kind.read(bytes, element * stride + at));
    return numbers;
}

Elements Document::readAccessor(const Json& index) {
    const Json& accessor = item("accessors", index);
    const int type = accessor.at("componentType");
    const std::size_t count = accessor.at("count").get<std::uint32_t>();
    const std::size_t width = widthOf(accessor.at("type"));
    std::vector<double> numbers = accessor.contains("bufferView") ? readNumbers(accessor, type, count, width)
                                                                  : std::vector<double>(count * width);
    if (const auto sparse = accessor.find("sparse"); sparse != accessor.end()) {
        const Json& indices = sparse->at("indices");
        const std::vector<double> places = readNumbers(indices, indices.at("componentType"), sparse->at("count"), 1);
        const std::vector<double> values = readNumbers(sparse->at("values"), type, places.size(), width);
        for (std::size_t entry = 0; entry < places.size(); ++entry)
            if (places[entry] >= 0.0 && places[entry] < static_cast<double>(count))
                std::copy_n(&values[entry * width], width, &numbers[static_cast<std::size_t>(places[entry]) * width]);
    }
    if (type != floatComponent && accessor.value("normalized", false)) {
        const double largest = component(type).largest;
        for (double& number : numbers) number = std::max(number / largest, -1.0);
    }
    return {std::move(numbers), width};
}

} // namespace spherefit::model::gltf
