#include "editor/jobs/timeline.hpp"

#include "authoring/motion/moments.hpp"

namespace spherefit::editor {

Timeline::Timeline(Document& document) : document_(document) {
    ticker_.setInterval(16);
    ticker_.callOnTimeout(this, [this] {
        const double seconds = static_cast<double>(sinceTick_.restart()) / 1000.0;
        if (!document_.isBeingEdited()) advance(seconds);
    });
    connect(&document, &Document::specChanged, this, &Timeline::requestScore);
    connect(&document, &Document::clipsChanged, this, &Timeline::forgetScore);
    connect(&document, &Document::poseChanged, this, [this] {
        const std::optional<model::Moment>& moment = document_.moment();
        if (!moment) setPlaying(false);
        if ((moment ? std::optional(moment->clip) : std::nullopt) != scoredClip_) forgetScore();
    });
}

void Timeline::chooseClip(std::optional<std::size_t> clip) {
    const authoring::Clips::Turning* turning = clip ? document_.clips().turningOf(*clip) : nullptr;
    const double start = turning != nullptr ? turning->timeOf(0.0) : 0.0;
    document_.setMoment(clip ? std::optional(model::Moment{*clip, start}) : std::nullopt);
}

double Timeline::duration() const {
    return document_.moment() ? document_.clips().durationOf(document_.moment()->clip) : 0.0;
}

void Timeline::seek(double time) {
    if (document_.moment())
        document_.setMoment(model::Moment{document_.moment()->clip, std::clamp(time, 0.0, duration())});
}

void Timeline::step(int frames) {
    setPlaying(false);
    advance(frames / 30.0);
}

void Timeline::advance(double seconds) {
    if (duration() > 0.0) seek(glm::mod(document_.moment()->time + seconds, duration()));
}

void Timeline::setPlaying(bool playing) {
    if (playing == isPlaying() || (playing && document_.clips().empty())) return;
    if (playing && !document_.moment()) chooseClip(0);
    sinceTick_.start();
    if (playing)
        ticker_.start();
    else
        ticker_.stop();
    emit playingChanged();
}

void Timeline::forgetScore() {
    scoring_.cancel();
    scorer_.reset();
    score_.reset();
    scoredClip_ = document_.moment() ? std::optional(document_.moment()->clip) : std::nullopt;
    requestScore();
    emit scoreChanged();
}

void Timeline::requestScore() {
    scoring_.whenIdle([this] { startScoring(); });
}

void Timeline::startScoring() {
    if (!scoredClip_) return;
    const bool canReuse =
        scorer_ && scorer_->subject() == authoring::SpecScorer::Subject(document_.spec(), document_.binding());
    const auto work = [this, asset = document_.asset(), spec = document_.spec(),
                       moments = authoring::momentsAlong(document_.clips(), *scoredClip_),
                       last = canReuse ? scorer_ : nullptr](const Job::Link& link) -> Job::Step {
        const auto scorer =
            last ? last : std::make_shared<const authoring::ClipScorer>(asset->model, spec, moments, link.stop());
        return [this, scorer, score = scorer->score(spec, link.stop())] {
            scorer_ = scorer;
            score_ = score;
            emit scoreChanged();
        };
    };
    scoring_.start(work, [this](const std::exception_ptr&) {
        score_.reset();
        emit scoreChanged();
    });
}

} // namespace spherefit::editor
