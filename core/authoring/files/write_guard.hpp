// What may be written over. The command line and the editor both ask here.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include "spherefit/message.hpp"

namespace spherefit::authoring {

/// A file that is never replaced, whoever agrees to it.
class ProtectedFile : public Failure {
public:
    enum class Kind {
        Model,  ///< Or a buffer, a material or a texture.
        Source, ///< What the new file is made from.
        Spec    ///< Only another spec may replace it.
    };

    ProtectedFile(Kind errorKind, std::filesystem::path target);

    Kind kind;
};

enum class Writing { Spec, Export };

/// Throws ProtectedFile. An empty file and an earlier export are never protected.
void guard(const std::filesystem::path& target, Writing writing, const std::filesystem::path& modelFile,
           const std::filesystem::path& source = {});

/// Whether SphereFit wrote it as one.
bool isExport(const std::filesystem::path& file);

/// A file as this program last saw it.
struct KnownFile {
    std::filesystem::path file;
    std::optional<std::string> contents; ///< Nothing when there was none.

    static KnownFile read(const std::filesystem::path& file);

    /// A file that is gone has not: there is nothing in it to lose.
    bool hasChanged() const;
};

/// What saving a spec would take away. It needs the artist's consent, or a copy.
enum class Loss {
    NewerWork,  ///< Something else wrote the file since it was known.
    OtherModel, ///< It is the spec of another model, which still exists.
    Comments
};

/// The gravest.
std::optional<Loss> lossBySaving(const KnownFile& target, const std::filesystem::path& modelFile);

} // namespace spherefit::authoring
