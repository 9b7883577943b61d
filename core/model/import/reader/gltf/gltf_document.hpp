#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <span>

#include "model/import/reader/source_files.hpp"

namespace spherefit::model {

constexpr int shortComponent = 5123;
constexpr int indexComponent = 5125;
constexpr int floatComponent = 5126;

/// The items of a list that may be absent.
std::span<nlohmann::json> listIn(nlohmann::json& object, const char* key);

/// Null if the object does not use that extension.
nlohmann::json* extensionIn(nlohmann::json& object, const char* name);

/// A glTF or GLB file, open for changes. Where it is malformed, methods throw ImportError or nlohmann's exceptions.
class GltfDocument {
public:
    /// `contents` must outlive it.
    GltfDocument(std::string_view contents, std::filesystem::path file);

    /// Not an object if the file is too damaged to parse.
    nlohmann::json& root() { return root_; }
    const std::filesystem::path& file() const { return file_; }

    /// Whoever changes `root` says so, for an unchanged file is not written again.
    void markChanged() { hasChanged_ = true; }
    void change(nlohmann::json& value, nlohmann::json replacement);
    bool hasChanged() const { return hasChanged_; }

    /// The bytes that a buffer view, or an object with the same keys, points to. Valid until something is added.
    std::string_view bytesOf(const nlohmann::json& view);

    /// The components of every element, with normalised integers scaled and sparse values put in.
    std::vector<float> readAccessor(std::size_t index);
    std::vector<std::uint32_t> readIndices(std::size_t index);

    /// Gives the buffer, offset and length of a view of them.
    nlohmann::json addBytes(std::string_view bytes);

    /// Each gives the index of a new accessor. `type` is such as "VEC3".
    std::size_t addAccessor(std::span<const float> values, const std::string& type);
    std::size_t addIntegers(std::span<const std::uint16_t> values, const std::string& type);
    std::size_t addIndices(std::span<const std::uint32_t> indices);

    /// The changed file. The new accessors' data becomes a side file of `sources`.
    std::string write(SourceFiles& sources);

private:
    std::string_view buffer(std::size_t index);
    std::vector<double> readExactly(std::size_t index);
    std::size_t addAccessorOf(std::span<const std::byte> bytes, int componentType, const std::string& type);
    std::vector<double> readNumbers(const nlohmann::json& place, int componentType, std::size_t count,
                                    std::size_t width);

    std::filesystem::path file_;
    nlohmann::json root_;
    bool isBinary_ = false;
    bool hasChanged_ = false;
    std::string_view binaryChunk_; ///< With its header.
    std::map<std::size_t, std::string> loadedBuffers_;
    std::string addedBytes_;
};

} // namespace spherefit::model
