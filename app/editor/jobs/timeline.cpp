#include "editor/jobs/timeline.hpp"

#include "authoring/motion/moments.hpp"
#include "editor/document/set_edits.hpp"

namespace spherefit::editor {

Timeline::Timeline(Document& document) : document_(document) {
    ticker_.setInterval(16);
    ticker_.callOnTimeout(this, [this] {
        const double seconds = static_cast<double>(sinceTick_.restart()) / 1000.0;
        if (!document_.isBeingEdited()) advance(seconds);
    });
    connect(&document, &Document::specChanged, this, &Timeline::requestScore);
    connect(&document, &Document::specChanged, this, &Timeline::followSpec);
    connect(&document, &Document::selectionChanged, this, [this] {
        if (!document_.draft().selection.empty() && std::exchange(choice_, std::nullopt)) emit choiceChanged();
    });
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
    if (!document_.moment()) return;
    const double now = document_.moment()->time * frameRate_;
    const double from = frames > 0 ? std::floor(now + 0.01) : std::ceil(now - 0.01);
    seek(glm::mod(from + frames, authoring::lastFrameOf(duration(), frameRate_) + 1.0) / frameRate_);
}

void Timeline::advance(double seconds) {
    if (duration() <= 0.0) return;
    const double time = document_.moment()->time + seconds;
    if (!stopsAt_) return seek(glm::mod(time, duration()));
    seek(std::min(time, *stopsAt_));
    if (time >= *stopsAt_) setPlaying(false);
}

void Timeline::playUpTo(double time) {
    seek(0.0);
    setPlaying(true);
    stopsAt_ = time;
}

void Timeline::choose(std::optional<Choice> choice) {
    document_.finishTyping();
    if (choice) document_.select({});
    if (std::exchange(choice_, std::move(choice)) != choice_) emit choiceChanged();
}

void Timeline::chooseNewestOf(const std::string& set) {
    const std::vector<std::size_t> windows = windowsAtHand(document_, set);
    choose(Choice{set, windows.empty() ? std::nullopt : std::optional(windows.back())});
}

const std::vector<authoring::SweptVolume>& Timeline::sweptVolumes() const {
    if (swept_) return *swept_;
    swept_.emplace();
    const Spec& spec = document_.spec();
    if (const std::optional<std::size_t> clip = clipForWindows(document_))
        for (const WindowSpec& window : spec.windows)
            if (window.on && isOfClip(window, document_.clips().nameOf(*clip)) &&
                setNamed(spec, window.set).role == SetRole::Attack)
                swept_->push_back(sweptBy(window, spec, document_.clips(), *clip));
    return *swept_;
}

void Timeline::followSpec() {
    swept_.reset();
    if (!choice_) return;
    const Spec& spec = document_.spec();
    const std::optional<std::size_t> window = choice_->window;
    if (window && (*window >= spec.windows.size() || spec.windows[*window].set != choice_->set))
        choice_->window.reset();
    if (bitOfSet(spec, choice_->set) == 0) choice_.reset();
    emit choiceChanged();
}

void Timeline::setPlaying(bool playing) {
    stopsAt_.reset();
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
    frameRate_ = scoredClip_ ? authoring::frameRateOf(document_.clips(), *scoredClip_) : frameRate_;
    swept_.reset();
    if (choice_ && std::exchange(choice_->window, std::nullopt)) emit choiceChanged();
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
