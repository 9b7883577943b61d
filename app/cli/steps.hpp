// The operations as the commands take them, each with its notes told.
#pragma once

#include <map>

#include "cli/commands.hpp"
#include "operations/open.hpp"
#include "operations/save.hpp"
#include "operations/update.hpp"

namespace spherefit::cli {

using operations::Work;

/// Runs the command on each file, whatever the others do, and gives the worst status. With `json`, a failure is a line
/// of the output too.
ExitStatus forEachInput(std::span<const std::filesystem::path> files, bool json,
                        const std::function<ExitStatus(const std::filesystem::path&)>& command);

void tell(const std::filesystem::path& file, const operations::Notes& notes);

/// With the option or the command that helps.
std::string wordsFor(const operations::Refusal& refusal);

/// A spec, or new work for a model, whatever lies beside it.
Work specOrModel(const std::filesystem::path& file);
/// With its model.
Work openInput(const std::filesystem::path& file, const operations::LoadOptions& options = {});
operations::Notes loadAndTell(Work& work, const operations::LoadOptions& options = {});

/// A model with the spec in `specFile`, if that is its own and can be read.
Work openOwnSpec(const std::filesystem::path& modelFile, const std::filesystem::path& specFile);

/// Names the files of clips beside a model that was given without any.
void offerClipFiles(const Work& work);

/// Without `output`, the input if that is a spec, and otherwise the spec beside it.
std::filesystem::path outputFor(const std::filesystem::path& input, const std::filesystem::path& output);

/// Refuses a file that is protected, and one that exists unless it is the input or `force` is set.
authoring::KnownFile claimOutput(const Work& work, const std::filesystem::path& input,
                                 const std::filesystem::path& output, bool force);

/// Refuses one of two inputs whose specs would be one file: the second would replace the first.
class Clashes {
public:
    explicit Clashes(std::span<const std::filesystem::path> inputs);
    void refuse(const std::filesystem::path& input) const;

private:
    std::map<std::filesystem::path, std::filesystem::path> rivals_;
};

operations::Updated bringUpToDate(Work& work, std::optional<authoring::Rebasing> forced = std::nullopt);

/// Also what it has assumed.
void tell(const Work& work, const operations::Exported& exported);
/// BadInput if one is left out of date.
ExitStatus tell(const Work& work, const operations::KeptExports& exports);
ExitStatus saveAndTell(Work& work, const authoring::KnownFile& target);

} // namespace spherefit::cli
