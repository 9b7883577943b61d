#include "editor/jobs/live_score.hpp"

#include "authoring/judge/reach.hpp"
#include "authoring/parts/new_spec.hpp"
#include "authoring/parts/zoning.hpp"

namespace spherefit::editor {

using authoring::SpecScorer;

namespace {

/// A default sphere is about to be replaced, so only a weak point is told that it lies within one.
Selection unreachableIn(const Spec& spec, const model::Model& model, model::StopToken stop) {
    Selection ids;
    Spec withoutDefaults = spec;
    for (PartSpec& part : withoutDefaults.parts)
        if (authoring::hasUntouchedDefault(part)) part.spheres.clear();
    const std::vector<authoring::ShapeIndex> hidden = authoring::unreachableShapes(spec, model, stop);
    const std::vector<authoring::ShapeIndex> hiddenAnyway =
        hidden.empty() || withoutDefaults == spec ? hidden : authoring::unreachableShapes(withoutDefaults, model, stop);
    for (const authoring::ShapeIndex& index : hidden) {
        const SphereSpec& shape = spec.parts[index.part].spheres[index.shape];
        if (authoring::isWeakPoint(shape) || std::ranges::count(hiddenAnyway, index) > 0) ids.push_back(shape.tag);
    }
    return ids;
}

} // namespace

LiveScore::LiveScore(const Document& document) : document_(document) {
    connect(&document, &Document::specChanged, this, &LiveScore::request);
    for (const auto signal : {&Document::specChanged, &Document::assetChanged})
        connect(&document, signal, this, [this] { reaching_.whenIdle([this] { findUnreachable(); }); });
    connect(&document, &Document::poseChanged, this, &LiveScore::request);
    connect(&document, &Document::assetChanged, this, [this] {
        job_.cancel();
        scorer_.reset();
        score_.reset();
        ofParts_.clear();
        zones_.reset();
        request();
        emit changed();
    });
}

std::optional<fit::Score> LiveScore::ofPart(Id part) const {
    const auto found = ofParts_.find(part);
    return found == ofParts_.end() ? std::nullopt : std::optional(found->second);
}

void LiveScore::request() {
    job_.whenIdle([this] { start(); });
}

void LiveScore::findUnreachable() {
    const auto show = [this](const Selection& ids) {
        if (std::exchange(unreachable_, ids) != ids) emit changed();
    };
    reaching_.start(
        [show, asset = document_.asset(), spec = document_.spec()](const Job::Link& link) -> Job::Step {
            return [show, ids = unreachableIn(spec, asset->model, link.stop())] { show(ids); };
        },
        [show](const std::exception_ptr&) { show({}); });
}

void LiveScore::start() {
    if (document_.asset()->model.triangles.empty()) return;
    const auto work =
        [this, asset = document_.shape(), spec = document_.posedSpec(),
         last = scored_ == document_.shape() ? scorer_ : nullptr,
         subject = SpecScorer::Subject(document_.spec(), document_.binding())](const Job::Link& link) -> Job::Step {
        const auto scorer =
            last && last->subject() == subject
                ? last
                : std::make_shared<const SpecScorer>(asset->model, subject, authoring::ScoreDetail(), link.stop());
        const authoring::SpecScore score = scorer->score(spec, link.stop());
        std::unordered_map<Id, fit::Score> ofParts;
        for (std::size_t part = 0; part < spec.parts.size(); ++part)
            if (score.parts[part]) ofParts.emplace(spec.parts[part].tag, *score.parts[part]);
        return [this, asset, scorer, score, ofParts, zones = authoring::zoneScoreOf(score.credits, spec)] {
            scored_ = asset;
            scorer_ = scorer;
            score_ = scorer->subject().solidMeshes.empty() ? std::nullopt : std::optional(score);
            ofParts_ = ofParts;
            zones_ = score_ ? zones : std::nullopt;
            emit changed();
        };
    };
    job_.start(work, [this](const std::exception_ptr&) {
        score_.reset();
        emit changed();
    });
}

} // namespace spherefit::editor
