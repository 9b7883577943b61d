#include "cli/spec_output.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "authoring/files/kept_exports.hpp"
#include "authoring/files/safe_write.hpp"
#include "authoring/files/spec_file.hpp"
#include "authoring/keys/tool_keys.hpp"
#include "authoring/platform/paths.hpp"
#include "cli/printing.hpp"
#include "model/text.hpp"
#include "spherefit/spec_comments.hpp"
#include "spherefit/spec_version.hpp"

namespace spherefit::cli {

namespace fs = std::filesystem;
using authoring::Loss;
using model::toUtf8;

SpecOutput::SpecOutput(const fs::path& input, const fs::path& output)
    : input_(input), known_(authoring::KnownFile::read(targetFor(input, output))), isNamed_(!output.empty()) {}

fs::path SpecOutput::targetFor(const fs::path& input, const fs::path& output) {
    return !output.empty() ? output : authoring::isSpecFile(input) ? input : authoring::specFileFor(input);
}

void SpecOutput::check(const Input& input, bool force, const fs::path& source) const {
    authoring::guard(file(), authoring::Writing::Spec, input.modelFile, source);
    std::error_code ignored;
    if (!force && !authoring::isStream(file()) && fs::exists(file(), ignored) &&
        !fs::equivalent(file(), input_, ignored))
        throw std::runtime_error(toUtf8(file()) + ": the file exists; add --force to replace it");
}

void SpecOutput::write(Input& input) const {
    std::error_code ignored;
    if (authoring::isSpecFile(input_) && authoring::keepsExports(input.spec) && !authoring::isStream(file()) &&
        !fs::equivalent(file(), input_, ignored)) {
        authoring::setKeptExports(input.spec, {});
        tell(fmt::format("{}: the exports stay those of {}; this spec has none", toUtf8(file()), toUtf8(input_)));
    }
    authoring::pointAtFiles(input.spec, input.modelFile, file());
    const std::string text = authoring::readableText(input.spec, file());
    const fs::path real = authoring::followLinks(file());
    const std::optional<Loss> loss = authoring::lossBySaving(known_, input.modelFile);
    if (loss == Loss::NewerWork) {
        fs::path stem = model::withoutSpecSuffix(real);
        throw std::runtime_error(
            fmt::format("{}: something else changed it meanwhile, so it stays; the result is in {}", toUtf8(file()),
                        toUtf8(authoring::writeToFreeName(stem += ".new", ".spheres.json", text))));
    }

    const bool hasComments = known_.contents && specFileHasComments(file());
    const bool isOthers = loss == Loss::OtherModel && !isNamed_;
    if (hasComments || isOthers ||
        (wantsBackup_ && known_.contents &&
         (!authoring::isSpecFile(input_) || fs::equivalent(file(), input_, ignored)))) {
        const fs::path copy = authoring::writeToFreeName(fs::path(real) += ".bak", "", known_.contents.value());
        tell(fmt::format("{}: {} {}", toUtf8(file()),
                         hasComments ? "its comments are not written back; they stay in"
                         : isOthers  ? "it was the spec of another model, and is kept as"
                                     : "the old spec is kept as",
                         toUtf8(copy)));
    }
    authoring::writeFileAtomically(file(), text);

    const SpecResult old = parseSpec(known_.contents.value_or(""));
    if (formatVersionOf(input.spec) > (old ? formatVersionOf(*old) : 1))
        tell(toUtf8(file()) +
             ": it is now a version 2 spec, which a game built with SphereFit 1.0 refuses; update the game's runtime, "
             "or export again");
    if (const std::set<std::string> renamed = authoring::keysSetAside(input.spec, old ? *old : Spec());
        !renamed.empty())
        tell(fmt::format("{}: your own keys that SphereFit uses too are now called {}", toUtf8(file()),
                         fmt::join(renamed, ", ")));
}

void refuseClash(const fs::path& file, std::span<const fs::path> inputs) {
    std::error_code ignored;
    const auto realTarget = [](const fs::path& input) {
        return authoring::realPlaceOf(authoring::followLinks(SpecOutput::targetFor(input, {})));
    };
    const fs::path target = realTarget(file);
    for (const fs::path& other : inputs)
        if (realTarget(other) == target && other != file && !fs::equivalent(other, file, ignored))
            throw std::runtime_error(fmt::format("{}: it and {} would both be written to {}; give each alone, with -o",
                                                 toUtf8(file), toUtf8(other), toUtf8(SpecOutput::targetFor(file, {}))));
}

} // namespace spherefit::cli
