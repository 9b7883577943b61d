// Has the helper program read a model, since Assimp crashes or hangs on some damaged files.
#include "model/import/import.hpp"

#include "model/import/child_process.hpp"
#include "model/import/helper/protocol.hpp"
#include "model/import/reply.hpp"
#include "model/text.hpp"

namespace spherefit::model {
namespace {

namespace fs = std::filesystem;
using Kind = ImportError::Kind;
using Clock = std::chrono::steady_clock;

/// The longest that a cancel goes unnoticed.
constexpr std::chrono::milliseconds heartbeat(20);

fs::path findHelper() {
    const fs::path folder = runningProgram().parent_path();
    std::error_code ignored;
    for (const fs::path& place : {folder, folder / "../libexec/spherefit", folder / "../bin"})
        if (fs::is_regular_file(place / SPHEREFIT_HELPER_NAME, ignored)) return place / SPHEREFIT_HELPER_NAME;
    return folder / SPHEREFIT_HELPER_NAME;
}

ChildProcess startHelper(const fs::path& file, const ImportLimits& limits, bool wantsClips) {
    std::vector<std::string> arguments{toUtf8(file)};
    for (const auto limit : limitArguments) arguments.push_back(std::to_string(limits.*limit));
    if (wantsClips) arguments.emplace_back(clipsArgument);
    try {
        return {findHelper(), arguments};
    } catch (const StartError& error) {
        throw ImportError(Kind::NoHelper, file, error.what());
    }
}

template <typename Result>
Result askHelper(const fs::path& file, const Progress& progress, const ImportLimits& limits) {
    const Clock::time_point deadline = Clock::now() + std::chrono::seconds(limits.seconds);
    const auto report = [&](float share) {
        if (progress && !progress(share)) throw ImportError(Kind::Cancelled, file);
    };
    ChildProcess helper = startHelper(file, limits, std::is_same_v<Result, ClipFile>);
    ReplyReader reader(limits.memoryMebibytes * mebibyte);
    while (reader.wantsMore() && !helper.exitStatus()) {
        report(reader.share());
        if (Clock::now() > deadline) throw ImportError(Kind::TimedOut, file, std::to_string(limits.seconds));
        reader.add(helper.read(heartbeat));
    }
    std::optional<Reply> reply = reader.finish();
    if (!reply && helper.exitStatus() == outOfMemoryStatus)
        throw ImportError(Kind::OutOfMemory, file, std::to_string(limits.memoryMebibytes));
    if (!reply) throw ImportError(Kind::Crashed, file);
    if (const auto* refusal = std::get_if<Refusal>(&*reply)) throw ImportError(refusal->kind, file, refusal->detail);
    if (!std::holds_alternative<Result>(*reply)) throw ImportError(Kind::Crashed, file);
    report(1.0F);
    return std::get<Result>(std::move(*reply));
}

} // namespace

Model importModel(const fs::path& file, const Progress& progress, const ImportLimits& limits) {
    return askHelper<Model>(file, progress, limits);
}

ClipFile importClipFile(const fs::path& file, const Progress& progress, const ImportLimits& limits) {
    return askHelper<ClipFile>(file, progress, limits);
}

} // namespace spherefit::model
