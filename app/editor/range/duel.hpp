#pragma once

#include "authoring/judge/swing_verdict.hpp"
#include "editor/jobs/job.hpp"
#include "editor/range/firing_range.hpp"

namespace spherefit::editor {

struct DuelSettings {
    bool isOn = false;
    double distance = 1.0;
    double turnDegrees = 0.0; ///< At 0 the two face each other.
    double rate = 30.0;
    std::string clip; ///< The opponent's. It is at rest in one that it lacks.
};

/// A second character in front of the first, which swings at it in the clip at hand. That is the range's second model,
/// or else a copy of the first.
class Duel : public QObject {
    Q_OBJECT

public:
    Duel(const Document& document, FiringRange& range);

    const DuelSettings& settings() const { return settings_; }
    void setSettings(const DuelSettings& settings);

    /// While the range is open, and the spec has an attack.
    bool isShown() const;
    bool canBeShown() const;

    /// Towards the opponent.
    glm::vec3 front() const { return front_; }

    const AssetPtr& opponentAsset() const;
    /// In the first one's model space.
    authoring::Fighter opponent() const;
    /// Its mesh and its spec as they are at the moment at hand.
    std::pair<AssetPtr, Spec> posedOpponent() const;

    /// Nothing while it is being judged, and without an attack in the clip at hand.
    const std::optional<authoring::SwingVerdict>& verdict() const { return verdict_; }
    bool hasSwing() const;

    /// A line for the shapes, and one for the meshes.
    QStringList describeVerdict() const;

signals:
    void changed();

private:
    void judgeAgain();
    void startJudging();

    const Document& document_;
    FiringRange& range_;
    DuelSettings settings_;
    glm::vec3 front_{0.0F, 0.0F, 1.0F};
    std::optional<std::size_t> judgedClip_;
    bool wasShown_ = false;
    std::optional<authoring::SwingVerdict> verdict_;
    mutable AssetPtr posed_;
    mutable std::optional<model::Moment> posedAt_;
    Job judging_;
};

} // namespace spherefit::editor
