// The exports that a spec keeps, so that whoever saves or builds it writes the same files.
#pragma once

#include <filesystem>

#include "spherefit/spec.hpp"

namespace spherefit::authoring {

struct KeptExport {
    std::string format; ///< Its name, which may be a later release's.
    std::string file;   ///< Relative to the spec. One that was added to an open spec is absolute until it is saved.
    std::optional<float> scale;
    std::optional<glm::vec3> rotation;
    bool unrealNames = false;
    bool triggers = false;
    std::optional<int> layer;
    UnknownKeys unknownKeys;

    std::filesystem::path fileFor(const std::filesystem::path& specFile) const;
    bool operator==(const KeptExport&) const = default;
};

/// Throws SpecReadError, without a file.
std::vector<KeptExport> keptExportsOf(const Spec& spec);
bool keepsExports(const Spec& spec);
void setKeptExports(Spec& spec, const std::vector<KeptExport>& exports);
/// In place of one to the same file. Throws SpecReadError.
void keepExport(Spec& spec, KeptExport kept, const std::filesystem::path& file, const std::filesystem::path& specFile);
/// Makes them relative. Those that cannot be read stay as they are.
void pointAtExports(Spec& spec, const std::filesystem::path& specFolder);

} // namespace spherefit::authoring
