#include "editor/range/duel.hpp"

#include <QLocale>

#include "authoring/anatomy/bearings.hpp"
#include "authoring/parts/set_roles.hpp"
#include "editor/document/set_edits.hpp"
#include "editor/text/messages.hpp"
#include "editor/text/property_text.hpp"
#include "editor/view/camera.hpp"

namespace spherefit::editor {

Duel::Duel(const Document& document, FiringRange& range) : document_(document), range_(range) {
    connect(&document, &Document::wasReset, this, [this] {
        const double step = roundStep(document_.bounds().radius() / 20.0);
        settings_ = {.distance = step * std::round(0.85 * document_.bounds().radius() / step), .rate = settings_.rate};
        judgeAgain();
    });
    connect(&document, &Document::specChanged, this, &Duel::judgeAgain);
    connect(&document, &Document::assetChanged, this, &Duel::judgeAgain);
    connect(&range, &FiringRange::rivalChanged, this, &Duel::judgeAgain);
    connect(&range, &FiringRange::changed, this, [this] {
        if (isShown() != wasShown_) judgeAgain();
    });
    connect(&document, &Document::poseChanged, this, [this] {
        if (clipForWindows(document_) != judgedClip_) judgeAgain();
    });
}

void Duel::setSettings(const DuelSettings& settings) {
    settings_ = settings;
    judgeAgain();
}

bool Duel::canBeShown() const {
    return document_.hasModel() && std::ranges::count(document_.spec().sets, SetRole::Attack, &SetSpec::role) > 0;
}

bool Duel::isShown() const {
    return settings_.isOn && range_.isOpen() && canBeShown();
}

bool Duel::hasSwing() const {
    const std::optional<std::size_t> clip = clipForWindows(document_);
    return clip && authoring::attacksIn(document_.spec(), document_.clips().nameOf(*clip));
}

const AssetPtr& Duel::opponentAsset() const {
    const std::optional<Rival>& rival = range_.rival();
    return rival && rival->spec ? rival->asset : document_.asset();
}

authoring::Fighter Duel::opponent() const {
    const std::optional<Rival>& rival = range_.rival();
    const model::Model& model = opponentAsset()->model;
    return {rival ? rival->spec.value_or(document_.spec()) : document_.spec(), &model,
            settings_.clip.empty() ? std::nullopt : authoring::Clips(model, {}).find(settings_.clip),
            authoring::standingAt(front_ * static_cast<float>(settings_.distance),
                                  static_cast<float>(180.0 + settings_.turnDegrees), document_.asset()->model)};
}

std::pair<AssetPtr, Spec> Duel::posedOpponent() const {
    authoring::Fighter other = opponent();
    if (!other.clip) return {opponentAsset(), std::move(other.spec)};
    const authoring::Clips clips(*other.model, {});
    const double time = document_.moment().value_or(model::Moment()).time;
    const model::Moment now{*other.clip, std::min(time, clips.durationOf(*other.clip))};
    if (std::exchange(posedAt_, now) != now) posed_ = std::make_shared<const Asset>(clips, now);
    Spec spec = authoring::Pose(posed_->model).applyTo(std::move(other.spec));
    return {posed_, time > now.time ? spec : authoring::withWindowsAt(spec, clips.nameOf(now.clip), time)};
}

void Duel::judgeAgain() {
    judging_.cancel();
    verdict_.reset();
    posedAt_.reset();
    judgedClip_ = clipForWindows(document_);
    const bool isNew = !std::exchange(wasShown_, isShown()) && wasShown_;
    if (isNew) front_ = authoring::bearingsOf(document_.asset()->model).front;
    std::optional<Sphere> room;
    if (wasShown_)
        room = transform({opponentAsset()->model.bounds.center(), opponentAsset()->model.bounds.radius()},
                         opponent().world);
    range_.setOpponent(room);
    if (wasShown_ && hasSwing()) startJudging();
    emit changed();
}

void Duel::startJudging() {
    const auto work = [this, own = document_.asset(), theirs = opponentAsset(), target = opponent(),
                       rate = settings_.rate,
                       attacker = authoring::Fighter{document_.spec(), &document_.asset()->model, judgedClip_}](
                          const Job::Link& link) -> Job::Step {
        return [this, verdict = judgeSwing(attacker, target, rate, link.stop())] {
            verdict_ = verdict;
            emit changed();
        };
    };
    judging_.start(work, [this](const std::exception_ptr&) { emit changed(); });
}

QStringList Duel::describeVerdict() const {
    if (!hasSwing()) return {Text::tr("Choose a clip in which an attack has a window.")};
    if (!verdict_ || !judgedClip_) return {};
    const double rate = authoring::frameRateOf(document_.clips(), *judgedClip_);
    const auto frameOf = [rate](double time) { return QLocale().toString(time * rate, 'f', 1); };
    const Spec spec = opponent().spec;
    QStringList lines;
    if (const std::optional<authoring::Landing>& landing = verdict_->onShapes) {
        QStringList facts{
            toQt(landing->zone.empty() || landing->isBlocked ? spec.parts[landing->part].name : landing->zone)};
        if (const auto damage = landing->attack.values.find(damageKey);
            damage != landing->attack.values.end() && !landing->isBlocked)
            facts << Text::tr("damage %1").arg(textOf(damage->second));
        lines << (landing->isBlocked ? Text::tr("Blocked at frame %1: %2") : Text::tr("Lands at frame %1: %2"))
                     .arg(frameOf(landing->time), facts.join(", "));
    } else {
        lines << (verdict_->isDodged ? Text::tr("Dodged") : Text::tr("Does not land"));
    }
    if (const auto& touch = verdict_->onMeshes)
        lines << (verdict_->onShapes ? Text::tr("The meshes touch at frame %1")
                                     : Text::tr("A missed strike: the meshes touch at frame %1"))
                     .arg(frameOf(touch->time));
    else if (verdict_->onShapes)
        lines << Text::tr("A phantom strike: the meshes never touch");
    return lines;
}

} // namespace spherefit::editor
