#include <fmt/format.h>

#include <glm/gtc/type_ptr.hpp>

#include "authoring/rebase.hpp"
#include "authoring/spec_score.hpp"
#include "cli/output.hpp"
#include "model/text.hpp"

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
    return json;
}

void printTable(const fs::path& file, const Spec& spec, const authoring::SpecScore& score) {
    fmt::print("{}: {} spheres, {}\n", printable(toUtf8(file)), score.spheres, asText(score.whole));
    fmt::print("  {:>9}  {:>7}  {:>6}  {:>7}\n", "Agreement", "Phantom", "Missed", "Spheres");
    const auto printRow = [](const fit::Score& row, std::size_t spheres, std::string_view name) {
        fmt::print("  {:>8.1f}%  {:>6.1f}%  {:>5.1f}%  {:>7}  {}\n", 100.0 * row.agreement, 100.0 * row.phantom,
                   100.0 * row.missed, spheres, printable(name));
    };
    for (std::size_t index = 0; index < spec.parts.size(); ++index)
        if (score.parts[index]) printRow(*score.parts[index], spec.parts[index].spheres.size(), spec.parts[index].name);
    printRow(score.defaults, std::ranges::count(spec.parts, true, &PartSpec::enabled), "(the default spheres)");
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

ExitStatus scoreFile(const fs::path& file, const ScoreOptions& options) {
    Input input = openInput(file);
    input.spec.bullets = options.bullets.value_or(input.spec.bullets);
    const authoring::Staleness staleness = authoring::findStaleness(input.spec, input.model);
    if (staleness.needsRebase())
        tell(toUtf8(file) + ": the spec is stale, since its model has changed; run spherefit update on it");
    warnOfOrphans(input, file);

    const authoring::SpecScorer scorer(input.model, {input.spec, authoring::bind(input.spec, input.model)});
    const authoring::SpecScore score = scorer.score(input.spec);
    const bool passed = meetsThresholds(file, score.whole, options);
    if (options.json) {
        Json json = report(file, input.spec, score);
        json["stale"] = staleness.needsRebase() || !staleness.orphanedParts.empty();
        json["passed"] = passed;
        printJson(json);
    } else {
        printTable(file, input.spec, score);
    }
    return passed ? ExitStatus::Done : ExitStatus::ThresholdNotMet;
}

} // namespace

ExitStatus score(const ScoreOptions& options) {
    return forEachInput(options.specs, options.json, [&](const fs::path& file) { return scoreFile(file, options); });
}

} // namespace spherefit::cli
