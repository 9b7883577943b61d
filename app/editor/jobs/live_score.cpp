#include "editor/jobs/live_score.hpp"

namespace spherefit::editor {

using authoring::SpecScorer;

LiveScore::LiveScore(const Document& document) : document_(document) {
    connect(&document, &Document::specChanged, this, &LiveScore::request);
    connect(&document, &Document::poseChanged, this, &LiveScore::request);
    connect(&document, &Document::assetChanged, this, [this] {
        job_.cancel();
        scorer_.reset();
        score_.reset();
        ofParts_.clear();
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

void LiveScore::start() {
    if (document_.asset()->model.triangles.empty()) return;
    const auto work =
        [this, asset = document_.shape(), spec = document_.posedSpec(),
         last = scored_ == document_.shape() ? scorer_ : nullptr,
         subject = SpecScorer::Subject(document_.spec(), document_.binding())](const Job::Link& link) -> Job::Step {
        const auto scorer =
            last && last->subject() == subject
                ? last
                : std::make_shared<const SpecScorer>(asset->model, subject, SpecScorer::Detail::Parts, link.stop());
        const authoring::SpecScore score = scorer->score(spec, link.stop());
        std::unordered_map<Id, fit::Score> ofParts;
        for (std::size_t part = 0; part < spec.parts.size(); ++part)
            if (score.parts[part]) ofParts.emplace(spec.parts[part].tag, *score.parts[part]);
        return [this, asset, scorer, score, ofParts] {
            scored_ = asset;
            scorer_ = scorer;
            score_ = scorer->subject().solidMeshes.empty() ? std::nullopt : std::optional(score);
            ofParts_ = ofParts;
            emit changed();
        };
    };
    job_.start(work, [this](const std::exception_ptr&) {
        score_.reset();
        emit changed();
    });
}

} // namespace spherefit::editor
