// What the commands share: their inputs, their spec files, and their two streams.
#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>
#include <string_view>

#include "authoring/spec/rebase.hpp"
#include "cli/commands.hpp"
#include "model/pose.hpp"
#include "spherefit/spec.hpp"

namespace spherefit::cli {

using Json = nlohmann::ordered_json;

/// A model with its spec: the one that was named, or a new one when the input was the model.
struct Input {
    std::filesystem::path modelFile;
    model::Model model;
    Spec spec;
};

Input openInput(const std::filesystem::path& file, bool whole = false);

/// Runs the command on each file, whatever the others do, and gives the worst status. With `json`, a failure is a line
/// of the output too.
ExitStatus forEachInput(std::span<const std::filesystem::path> files, bool json,
                        const std::function<ExitStatus(const std::filesystem::path&)>& command);

/// By its name, or by what follows the `|` in it. "all" is every clip, unless one has that name.
std::vector<std::size_t> clipsNamed(const Input& input, const std::string& name);

/// Refuses a name that is not of one clip.
model::Moment momentOf(const Input& input, const std::string& clip, double time);

void warnOfPartsMovedApart(const Input& input, std::span<const model::Moment> moments);

/// Warns of each part whose mesh is gone, since no command can mend that.
void warnOfOrphans(const Spec& spec, const authoring::Staleness& staleness, const std::filesystem::path& specFile);

/// Refuses a target that exists, unless it is the input spec or `force` is set.
void checkMayWrite(const std::filesystem::path& target, const std::filesystem::path& input, bool force);

void saveSpec(Input& input, const std::filesystem::path& target);

/// A target that holds comments is first copied aside, with a warning.
void writeSpec(const Spec& spec, const std::filesystem::path& target);

void tell(std::string_view message);
void printJson(const Json& json);

/// `agreement`, `phantom` and `missed`.
Json asJson(const fit::Score& score);
std::string asText(const fit::Score& score);

/// With the digits of a float, not those of the double that holds it.
Json toJsonNumber(float value);
Json toJsonList(std::span<const float> values);

/// A name with its control characters escaped, so that it cannot break a line or steer the terminal.
std::string printable(std::string_view name);

} // namespace spherefit::cli
