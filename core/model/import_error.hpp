#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

namespace spherefit::model {

class ImportError : public std::runtime_error {
public:
    enum class Kind { NotFound, Unreadable, Empty, UnknownFormat, Malformed, NeedsExtension, NoTriangles, Cancelled };

    ImportError(Kind errorKind, std::filesystem::path modelFile, std::string errorDetail = {});

    Kind kind;
    std::filesystem::path file;
    std::string detail; ///< The system's or the importer's own words, or the name of the glTF extension.
};

} // namespace spherefit::model
