#pragma once

#include <assimp/DefaultIOSystem.h>

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "spherefit/file_text.hpp"

namespace spherefit::model {

/// A file that a model names. A device or a pipe, which might never end, counts as missing.
FileContents readSideFile(const std::filesystem::path& file);

/// What a checkout holds in place of a file that Git LFS has not fetched.
inline bool isLfsPointer(std::string_view contents) {
    return contents.starts_with("version https://git-lfs.");
}

/// The files as Assimp sees them: ours in place of those that needed cleaning, and the rest from the disk.
class SourceFiles final : public Assimp::DefaultIOSystem {
public:
    void provide(const std::filesystem::path& file, std::string contents);

    /// The names of the files that Assimp asked for and found nowhere, in that order.
    const std::vector<std::string>& missing() const { return missing_; }

    bool Exists(const char* name) const override;
    Assimp::IOStream* Open(const char* name, const char* mode) override;

private:
    std::map<std::filesystem::path, std::string> provided_;
    std::vector<std::string> missing_;
};

} // namespace spherefit::model
