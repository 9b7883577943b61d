// What may be written over, and where a spec may write.
#pragma once

#include "operations/work.hpp"

namespace spherefit::operations {

/// A file that is never replaced, whoever agrees to it.
class ProtectedFile : public Failure {
public:
    using Failure::Failure;
};

enum class Writing { Spec, Export };

/// Throws ProtectedFile for a model or a part of one, for the `source` of what is written, and for a spec unless
/// another replaces it. An empty file and an earlier export are never protected.
void guard(const std::filesystem::path& target, Writing writing, const std::filesystem::path& modelFile,
           const std::filesystem::path& source = {});

/// How far the user has agreed to an export's file. A spec may be a stranger's, so its word alone counts for little.
enum class Consent {
    None,
    Place,    ///< It may lie anywhere, and have any name.
    Replacing ///< It may also replace a file that is no export.
};

/// Throws ProtectedFile, and a Refusal if more consent is needed or another spec keeps the file. `suffix` is that of
/// the format's files. True if a file that is no export will be replaced.
bool guardExport(const std::filesystem::path& target, std::string_view suffix, const std::filesystem::path& specFile,
                 const std::filesystem::path& modelFile, Consent consent);

/// What an export calls its spec: the way to it from its project, or from a folder that holds both. `target` may be
/// empty.
std::string specNameFor(const std::filesystem::path& target, const std::filesystem::path& specFile);

} // namespace spherefit::operations
