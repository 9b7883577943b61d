#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <span>

#include "model/import/reader/source_files.hpp"

namespace spherefit::model {

constexpr int floatComponent = 5126;

/// A glTF or GLB file, open for changes. Where it is malformed, methods throw ImportError or nlohmann's exceptions.
class GltfDocument {
public:
    /// `contents` must outlive it.
    GltfDocument(std::string_view contents, std::filesystem::path file);

    /// Not an object if the file is too damaged to parse.
    nlohmann::json& root() { return root_; }
    const std::filesystem::path& file() const { return file_; }

    /// The components of every element, with normalised integers scaled and sparse values put in.
    std::vector<float> readAccessor(std::size_t index);

    /// Gives the index of a new accessor. `type` is such as "VEC3".
    std::size_t addAccessor(std::span<const float> values, const std::string& type);

    /// The changed file. The new accessors' data becomes a side file of `sources`.
    std::string write(SourceFiles& sources);

private:
    std::string_view buffer(std::size_t index);
    std::vector<double> readNumbers(const nlohmann::json& place, int componentType, std::size_t count,
                                    std::size_t width);

    std::filesystem::path file_;
    nlohmann::json root_;
    bool isBinary_ = false;
    std::string_view binaryChunk_; ///< With its header.
    std::map<std::size_t, std::string> loadedBuffers_;
    std::string addedBytes_;
};

} // namespace spherefit::model
