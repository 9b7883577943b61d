#include <fmt/format.h>

#include <glm/gtc/type_ptr.hpp>

#include "authoring/judge/clip_score.hpp"
#include "authoring/judge/reach.hpp"
#include "authoring/judge/spec_score.hpp"
#include "authoring/motion/moments.hpp"
#include "cli/clips.hpp"
#include "cli/printing.hpp"
#include "cli/zones.hpp"
#include "model/text.hpp"
#include "operations/fit.hpp"
#include "operations/transfer.hpp"

namespace spherefit::cli {
namespace {

namespace fs = std::filesystem;
using model::toUtf8;

Json report(const fs::path& file, const Spec& spec, const authoring::SpecScore& score) {
    Json json{{"file", toUtf8(file)}, {"spheres", score.spheres}};
    json.update(asJson(score.whole));
    json["worstDirection"] = toJsonList({glm::value_ptr(score.whole.worstDirection), 3});
    json["defaultSpheres"] = asJson(score.defaults);
    json["parts"] = Json::array();
    for (std::size_t index = 0; index < spec.parts.size(); ++index) {
        if (!score.parts[index]) continue;
        Json part{{"name", spec.parts[index].name}, {"spheres", spec.parts[index].spheres.size()}};
        part.update(asJson(*score.parts[index]));
        json["parts"].push_back(part);
    }
    addZones(json, score.credits, spec);
    return json;
}

void printTable(const fs::path& file, const Spec& spec, const authoring::SpecScore& score) {
    fmt::print("{}: {}, {}\n", printable(toUtf8(file)), countOf(score.spheres, spec), asText(score.whole));
    fmt::print("  {:>9}  {:>7}  {:>6}  {:>7}\n", "Agreement", "Phantom", "Missed", "Spheres");
    const auto printRow = [](const fit::Score& row, std::size_t spheres, std::string_view name) {
        fmt::print("  {:>8.1f}%  {:>6.1f}%  {:>5.1f}%  {:>7}  {}\n", 100.0 * row.agreement, 100.0 * row.phantom,
                   100.0 * row.missed, spheres, printable(name));
    };
    for (std::size_t index = 0; index < spec.parts.size(); ++index)
        if (score.parts[index]) printRow(*score.parts[index], spec.parts[index].spheres.size(), spec.parts[index].name);
    printRow(score.defaults, std::ranges::count(spec.parts, true, &PartSpec::enabled), "(the default spheres)");
}

struct OverClips {
    std::vector<std::size_t> clips;
    authoring::ClipsScore score;
    std::vector<model::Moment> moments;
};

OverClips scoreClips(const Work& work, const ScoreOptions& options) {
    OverClips result{clipsNamed(work, *options.clip)};
    std::vector<std::vector<model::Moment>> moments;
    for (const std::size_t clip : result.clips) {
        moments.push_back(options.time ? std::vector{momentOf(work, *options.clip, *options.time)}
                                       : authoring::momentsAlong(clipsOf(work), clip));
        result.moments.insert(result.moments.end(), moments.back().begin(), moments.back().end());
    }
    result.score = authoring::scoreClips(*work.model, work.spec, moments);
    return result;
}

authoring::Mistakes wrongPartsOf(const Work& work, const authoring::SpecScore& score) {
    return authoring::wrongParts(score.credits, authoring::bind(work.spec, *work.model));
}

Json reportClip(const Work& work, const authoring::ClipScore& score) {
    const authoring::Mistakes wrong = wrongPartsOf(work, score.mean);
    Json json = asJson(score.mean.whole);
    json["wrongPart"] = toJsonShare(wrong.share);
    json["worst"] = {{"clip", clipsOf(work).nameOf(score.worst.moment.clip)}, {"time", score.worst.moment.time}};
    json["worst"].update(asJson(score.worst.score));
    json["mistakes"] = Json::array();
    for (const authoring::Mistake& mistake : wrong.commonest)
        json["mistakes"].push_back({{"struck", work.spec.parts[mistake.struck].name},
                                    {"credited", work.spec.parts[mistake.credited].name},
                                    {"share", toJsonShare(mistake.share)}});
    addZones(json, score.mean.credits, work.spec);
    return json;
}

void printClips(const Work& work, const OverClips& over) {
    for (std::size_t index = 0; index < over.clips.size(); ++index) {
        const authoring::ClipScore& score = over.score.clips[index];
        fmt::print("  {}: {}; worst {:.1f}% at {:.2f} s\n", printable(clipsOf(work).nameOf(over.clips[index])),
                   asText(score.mean.whole), 100.0 * score.worst.score.agreement, score.worst.moment.time);
    }
    const authoring::Mistakes wrong = wrongPartsOf(work, over.score.total.mean);
    fmt::print("  Hits credited to the wrong part: {:.1f}%\n", 100.0 * wrong.share);
    for (const authoring::Mistake& mistake : wrong.commonest)
        fmt::print("    {:.1f}% of all hits strike {} and count for {}\n", 100.0 * mistake.share,
                   printable(work.spec.parts[mistake.struck].name), printable(work.spec.parts[mistake.credited].name));
}

void warnOfUnreachableShapes(const Work& work, const fs::path& file) {
    const std::vector<authoring::ShapeIndex> hidden = authoring::unreachableShapes(work.spec, *work.model);
    constexpr std::size_t mostNamed = 10;
    for (const auto& [part, shape] : std::span(hidden).first(std::min(hidden.size(), mostNamed))) {
        const PartSpec& owner = work.spec.parts[part];
        tell(fmt::format(R"({}: warning: no bullet can reach "{}" of "{}" first: other shapes hide it)", toUtf8(file),
                         nameOfShape(owner, shape), owner.name));
    }
    if (hidden.size() > mostNamed)
        tell(fmt::format("{}: warning: and {} more shapes likewise", toUtf8(file), hidden.size() - mostNamed));
}

bool meetsZoneThreshold(const fs::path& file, const authoring::SpecScore& score, const Spec& spec, double least) {
    const double agreement = authoring::zoneScoreOf(score.credits, spec).value().agreement;
    if (agreement < least) tell(fmt::format("{}: zone agreement {:.4f} is below {}", toUtf8(file), agreement, least));
    return agreement >= least;
}

bool meetsThresholds(const fs::path& file, const fit::Score& score, const ScoreOptions& options) {
    // Where a sphere only just holds an edge, rounding can leave out a pixel or two.
    constexpr double noise = 5e-7;
    const bool agrees = score.agreement + noise >= options.minAgreement.value_or(0.0);
    const bool catches = score.missed - noise <= options.maxMissed.value_or(1.0);
    if (!agrees)
        tell(fmt::format("{}: agreement {:.4f} is below {}", toUtf8(file), score.agreement, *options.minAgreement));
    if (!catches) tell(fmt::format("{}: missed {:.4g} is above {}", toUtf8(file), score.missed, *options.maxMissed));
    return agrees && catches;
}

/// `master` is the spec's file, also where the work is that of a skin.
ExitStatus scoreWork(const Work& work, const fs::path& master, bool isStale, const ScoreOptions& options) {
    const fs::path& file = options.skins.empty() ? master : work.modelFile;
    warnOfUnreachableShapes(work, file);
    if (options.minZoneAgreement && work.spec.zones.empty())
        throw std::runtime_error(
            toUtf8(file) + ": --min-zone-agreement needs zones, and the spec has none; make them with fit --zones");

    const std::optional<OverClips> over = options.clip ? std::optional(scoreClips(work, options)) : std::nullopt;
    tell(file, operations::notesOnMotion(work.spec, *work.model, over ? over->moments : std::vector<model::Moment>()));
    const authoring::SpecScore score =
        over
            ? over->score.total.mean
            : authoring::SpecScorer(*work.model, {work.spec, authoring::bind(work.spec, *work.model)}).score(work.spec);
    bool passed = meetsThresholds(file, score.whole, options);
    if (options.minZoneAgreement) passed &= meetsZoneThreshold(file, score, work.spec, *options.minZoneAgreement);
    if (options.minAgreement || options.maxMissed || options.minZoneAgreement) passed &= !isStale;
    if (options.json) {
        Json json = report(master, work.spec, score);
        if (!options.skins.empty()) json["model"] = toUtf8(file);
        if (over) json.update(reportClip(work, over->score.total));
        for (std::size_t index = 0; over && index < over->clips.size(); ++index) {
            json["clips"].push_back({{"name", clipsOf(work).nameOf(over->clips[index])}});
            json["clips"].back().update(reportClip(work, over->score.clips[index]));
        }
        json["stale"] = isStale;
        json["passed"] = passed;
        printJson(json);
    } else {
        printTable(file, work.spec, score);
        if (over) printClips(work, *over);
        printZones(score.credits, work.spec);
    }
    return passed ? ExitStatus::Done : ExitStatus::ThresholdNotMet;
}

ExitStatus scoreFile(const fs::path& file, const ScoreOptions& options) {
    Work work = openInput(file);
    work.spec.bullets = options.bullets.value_or(work.spec.bullets);
    const bool isStale = authoring::isStale(work.spec, *work.model);
    if (isStale) tell(wordsFor({file, operations::staleText(), operations::Remedy::Update}));
    if (options.skins.empty()) return scoreWork(work, file, isStale, options);
    return forEachInput(options.skins, options.json, [&](const fs::path& skin) {
        return scoreWork(operations::wearSkin(work, skin), file, isStale, options);
    });
}

} // namespace

ExitStatus score(const ScoreOptions& options) {
    return forEachInput(options.specs, options.json, [&](const fs::path& file) { return scoreFile(file, options); });
}

} // namespace spherefit::cli
