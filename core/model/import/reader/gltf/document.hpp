// A glTF or GLB file's JSON and the data that it points to. Functions here throw ImportError, or nlohmann's exceptions.
#pragma once

#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>
#include <span>

#include "model/import/reader/refusals.hpp"

namespace spherefit::model::gltf {

using Json = nlohmann::json;

/// The items of a list that may be absent.
std::span<const Json> listIn(const Json& object, const char* key);

/// An empty object if there is none of that name.
const Json& objectIn(const Json& object, const char* key);
const Json& extensionIn(const Json& object, const char* name);

std::string bytesOfDataUri(std::string_view uri);

/// An accessor's elements, with normalised integers scaled and sparse values put in.
struct Elements {
    std::vector<double> numbers;
    std::size_t width = 1;

    std::size_t size() const { return numbers.size() / width; }

    /// 0 for a component that it lacks.
    float at(std::size_t element, std::size_t component) const {
        return component < width && element < size() ? static_cast<float>(numbers[element * width + component]) : 0.0F;
    }
};

class Document {
public:
    /// `contents` must outlive it.
    Document(std::string_view contents, std::filesystem::path folder);

    const Json& root() const { return root_; }

    /// Such as ("meshes", 3).
    const Json& item(const char* list, const Json& index) const;

    /// What a URI that holds no data calls its file.
    std::string fileNamedBy(const std::string& uri) const;

    /// Of a buffer view, unpacked. They last as long as the document.
    std::string_view bytesOfView(const Json& index);
    Elements readAccessor(const Json& index);

private:
    std::string_view bytesAt(const Json& range);
    std::string_view buffer(const Json& index);
    std::vector<double> readNumbers(const Json& place, int componentType, std::size_t count, std::size_t width);

    std::filesystem::path folder_;
    Json root_;
    std::string_view binaryChunk_;
    std::map<std::size_t, std::string> loadedBuffers_;
    std::map<std::size_t, std::string> unpackedViews_;
};

} // namespace spherefit::model::gltf
