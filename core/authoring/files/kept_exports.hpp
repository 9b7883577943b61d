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
    UnknownKeys unknownKeys;

    /// `Options` are the exporters', which this library does not know.
    template <typename Options>
    static KeptExport of(std::string_view format, const Options& given) {
        return {.format = std::string(format),
                .scale = given.scale,
                .rotation = given.rotation,
                .unrealNames = given.unrealNames,
                .triggers = given.triggers};
    }
    template <typename Options>
    Options options() const {
        return {.scale = scale, .unrealNames = unrealNames, .rotation = rotation, .triggers = triggers};
    }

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

/// Why a file that a spec names is not written unasked: the spec may be a stranger's.
enum class Trespass {
    OutsideProject,
    HiddenPlace, ///< Such as .git, where tools keep what they run.
    OtherKind,   ///< Its extension is not the format's.
    OtherFile    ///< There is one, which is no export of SphereFit's.
};

/// `suffix` is that of the format's files.
std::optional<Trespass> trespassOf(const std::filesystem::path& file, std::string_view suffix,
                                   const std::filesystem::path& specFile);

} // namespace spherefit::authoring
