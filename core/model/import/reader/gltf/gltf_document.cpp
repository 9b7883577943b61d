#include "model/import/reader/gltf/gltf_document.hpp"

#include <algorithm>
#include <cstring>

#include "model/import/import_error.hpp"
#include "model/import/reader/base64.hpp"
#include "model/text.hpp"

namespace spherefit::model {
namespace {

using nlohmann::json;
using Kind = ImportError::Kind;

constexpr std::size_t glbHeaderSize = 12;
constexpr std::size_t chunkHeaderSize = 8;
constexpr const char* addedBufferName = "spherefit-added-accessors.bin";

/// glTF is little-endian, as is every machine that we run on.
template <typename Number>
Number numberAt(std::string_view bytes, std::size_t offset) {
    Number number{};
    std::memcpy(&number, bytes.data() + offset, sizeof number);
    return number;
}

std::string word(std::size_t value) {
    const auto number = static_cast<std::uint32_t>(value);
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

struct Component {
    std::size_t size;
    double largest;
    double (*read)(std::string_view, std::size_t);
};

template <typename Number>
constexpr Component componentOf{
    sizeof(Number), std::numeric_limits<Number>::max(),
    [](std::string_view bytes, std::size_t offset) -> double { return numberAt<Number>(bytes, offset); }};

Component component(int type, const std::filesystem::path& file) {
    switch (type) {
        case 5120: return componentOf<std::int8_t>;
        case 5121: return componentOf<std::uint8_t>;
        case 5122: return componentOf<std::int16_t>;
        case shortComponent: return componentOf<std::uint16_t>;
        case indexComponent: return componentOf<std::uint32_t>;
        case floatComponent: return componentOf<float>;
        default: throw ImportError(Kind::Malformed, file, "an accessor has an unknown component type");
    }
}

std::size_t widthOf(const std::string& type) {
    return type == "MAT4" ? 16 : type == "VEC4" ? 4 : type == "VEC3" ? 3 : type == "VEC2" ? 2 : 1;
}

} // namespace

std::span<json> listIn(json& object, const char* key) {
    const auto list = object.find(key);
    return list != object.end() && list->is_array() ? std::span(list->get_ref<json::array_t&>()) : std::span<json>();
}

json* extensionIn(json& object, const char* name) {
    const auto extensions = object.find("extensions");
    return extensions != object.end() && extensions->contains(name) ? &(*extensions)[name] : nullptr;
}

GltfDocument::GltfDocument(std::string_view contents, std::filesystem::path file)
    : file_(std::move(file)), isBinary_(contents.starts_with("glTF")) {
    if (isBinary_) {
        if (contents.size() < glbHeaderSize + chunkHeaderSize || numberAt<std::uint32_t>(contents, 8) > contents.size())
            throw ImportError(Kind::CutShort, file_);
        const std::string_view chunks = contents.substr(glbHeaderSize + chunkHeaderSize);
        const std::size_t textSize = numberAt<std::uint32_t>(contents, glbHeaderSize);
        binaryChunk_ = chunks.substr(std::min((textSize + 3) / 4 * 4, chunks.size()));
        contents = chunks.substr(0, textSize);
    }
    root_ = json::parse(contents, nullptr, false);
    if (root_.is_discarded()) root_ = json::parse(toValidUtf8(contents), nullptr, false);
}

void GltfDocument::change(json& value, json replacement) {
    value = std::move(replacement);
    markChanged();
}

std::string_view GltfDocument::bytesOf(const json& view) {
    const std::string_view bytes = buffer(view.at("buffer"));
    return bytes.substr(std::min(view.value("byteOffset", std::size_t{0}), bytes.size()), view.at("byteLength"));
}

std::string_view GltfDocument::buffer(std::size_t index) {
    if (const auto loaded = loadedBuffers_.find(index); loaded != loadedBuffers_.end()) return loaded->second;
    if (index == listIn(root_, "buffers").size()) return addedBytes_;
    const std::string uri = root_.at("buffers").at(index).value("uri", "");
    if (uri.empty()) return binaryChunk_.substr(std::min(chunkHeaderSize, binaryChunk_.size()));
    if (uri.starts_with("data:")) return loadedBuffers_[index] = fromBase64(uri.substr(uri.find(',') + 1));
    FileContents side = readSideFile(file_.parent_path() / toPath(uri));
    if (!side) throw ImportError(Kind::MissingSideFile, file_, uri);
    return loadedBuffers_[index] = std::move(side.bytes);
}

std::vector<double> GltfDocument::readNumbers(const json& place, int componentType, std::size_t count,
                                              std::size_t width) {
    const Component kind = component(componentType, file_);
    const json& view = root_.at("bufferViews").at(place.at("bufferView").get<std::size_t>());
    std::string_view bytes = bytesOf(view);
    bytes.remove_prefix(std::min(place.value("byteOffset", std::size_t{0}), bytes.size()));
    const std::size_t size = kind.size * width;
    const std::size_t stride = std::max(view.value("byteStride", size), size);
    if (count > 0 && (bytes.size() < size || count - 1 > (bytes.size() - size) / stride))
        throw ImportError(Kind::Malformed, file_, "an accessor reaches past the end of its buffer");
    std::vector<double> numbers;
    numbers.reserve(count * width);
    for (std::size_t element = 0; element < count; ++element)
        for (std::size_t at = 0; at < size; at += kind.size) numbers.push_back(kind.read(bytes, element * stride + at));
    return numbers;
}

std::vector<double> GltfDocument::readExactly(std::size_t index) {
    const json& accessor = root_.at("accessors").at(index);
    const int type = accessor.at("componentType");
    const std::size_t count = accessor.at("count").get<std::uint32_t>();
    const std::size_t width = widthOf(accessor.at("type"));
    std::vector<double> numbers = accessor.contains("bufferView") ? readNumbers(accessor, type, count, width)
                                                                  : std::vector<double>(count * width);
    if (const auto sparse = accessor.find("sparse"); sparse != accessor.end()) {
        const json& indices = sparse->at("indices");
        const std::vector<double> places = readNumbers(indices, indices.at("componentType"), sparse->at("count"), 1);
        const std::vector<double> values = readNumbers(sparse->at("values"), type, places.size(), width);
        for (std::size_t entry = 0; entry < places.size(); ++entry)
            if (places[entry] >= 0.0 && places[entry] < static_cast<double>(count))
                std::copy_n(&values[entry * width], width, &numbers[static_cast<std::size_t>(places[entry]) * width]);
    }
    if (type != floatComponent && accessor.value("normalized", false)) {
        const double largest = component(type, file_).largest;
        for (double& number : numbers) number = std::max(number / largest, -1.0);
    }
    return numbers;
}

std::vector<float> GltfDocument::readAccessor(std::size_t index) {
    const std::vector<double> numbers = readExactly(index);
    return {numbers.begin(), numbers.end()};
}

std::vector<std::uint32_t> GltfDocument::readIndices(std::size_t index) {
    constexpr std::uint32_t outOfRange = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> indices;
    for (const double number : readExactly(index))
        indices.push_back(number >= 0.0 && number < outOfRange ? static_cast<std::uint32_t>(number) : outOfRange);
    return indices;
}

json GltfDocument::addBytes(std::string_view bytes) {
    json view{
        {"buffer", listIn(root_, "buffers").size()}, {"byteOffset", addedBytes_.size()}, {"byteLength", bytes.size()}};
    addedBytes_ += bytes;
    addedBytes_.resize((addedBytes_.size() + 3) / 4 * 4);
    markChanged();
    return view;
}

std::size_t GltfDocument::addAccessorOf(std::span<const std::byte> bytes, int componentType, const std::string& type) {
    json& views = root_["bufferViews"];
    json& accessors = root_["accessors"];
    views.push_back(addBytes({reinterpret_cast<const char*>(bytes.data()), bytes.size()}));
    accessors.push_back({{"bufferView", views.size() - 1},
                         {"componentType", componentType},
                         {"count", bytes.size() / component(componentType, file_).size / widthOf(type)},
                         {"type", type}});
    return accessors.size() - 1;
}

std::size_t GltfDocument::addAccessor(std::span<const float> values, const std::string& type) {
    return addAccessorOf(std::as_bytes(values), floatComponent, type);
}

std::size_t GltfDocument::addIntegers(std::span<const std::uint16_t> values, const std::string& type) {
    return addAccessorOf(std::as_bytes(values), shortComponent, type);
}

std::size_t GltfDocument::addIndices(std::span<const std::uint32_t> indices) {
    return addAccessorOf(std::as_bytes(indices), indexComponent, "SCALAR");
}

std::string GltfDocument::write(SourceFiles& sources) {
    if (!addedBytes_.empty()) {
        root_["buffers"].push_back({{"uri", addedBufferName}, {"byteLength", addedBytes_.size()}});
        sources.provide(file_.parent_path() / addedBufferName, std::move(addedBytes_));
    }
    std::string text = root_.dump();
    if (!isBinary_) return text;
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const std::size_t size = glbHeaderSize + chunkHeaderSize + text.size() + binaryChunk_.size();
    return ("glTF" + word(2) + word(size) + word(text.size()) + "JSON" + text).append(binaryChunk_);
}

} // namespace spherefit::model
