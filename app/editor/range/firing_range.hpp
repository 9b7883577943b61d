#pragma once

#include <array>

#include "authoring/judge/shot.hpp"
#include "editor/document/document.hpp"
#include "fit/random.hpp"

namespace spherefit::editor {

struct RangeSettings {
    double bulletRadius = 0.0;
    double speed = 0.0; ///< Units a second. At 0 bullets arrive at once.
    int burst = 1;
    double spreadDegrees = 1.5; ///< Of a burst, from its middle to its edge.
    int volley = 2000;
    double targetScale = 1.0;
    double spinDegrees = 0.0; ///< A second.
    std::array<bool, authoring::outcomeCount> shownOutcomes{true, true, true, true, true};
};

/// A bullet on its way, in the world.
struct Flight {
    Bullet path;
    double travelled = 0.0; ///< Below 0 until it is fired.
    bool inVolley = false;

    glm::dvec3 at(double distance) const;
};

/// A bullet that has arrived. It is kept in model space, so it stays with the target as that moves.
struct Shot {
    Bullet path;
    bool inVolley = false;
    authoring::Verdict verdict;
};

using Tally = std::array<int, authoring::outcomeCount>; ///< By outcome.

/// A second model to push against the target.
struct Rival {
    AssetPtr asset;
    std::optional<Spec> spec; ///< Without one it is a copy of the target, and follows its edits.
    glm::dvec3 offset{0.0};
};

/// The lists are by the rival's shapes.
struct Contacts {
    std::vector<Shape> rivalSpheres;
    std::vector<Color> rivalColors;
    std::vector<bool> rivalTouches;
    std::unordered_set<Id> touched;
};

/// A preview of the game. Every test goes through the runtime, and shots are judged again when the spec changes.
class FiringRange : public QObject {
    Q_OBJECT

public:
    explicit FiringRange(const Document& document);

    const RangeSettings& settings() const { return settings_; }
    void setSettings(const RangeSettings& settings);

    /// The target stands at rest while spheres are edited, and is placed only while the range is open.
    bool isOpen() const { return open_; }
    void setOpen(bool open);
    void setUp(const glm::dvec3& up) { up_ = up; }

    /// From model space to the world.
    glm::dmat4 targetWorld() const;
    const glm::dvec3& targetOffset() const { return targetOffset_; }
    void moveTarget(const glm::dvec3& offset);
    void resetTarget();

    /// In the world: holds the target with its spheres, and the rival.
    Sphere extent() const;

    void fire(const model::Cast& aim);

    /// Uniformly random lines through the target's box, from every direction that the spec's bullets can take.
    void fireVolley();
    void advance(double seconds);
    bool isMoving() const { return open_ && (!flights_.empty() || settings_.spinDegrees != 0.0); }
    void clear();

    const std::vector<Flight>& flights() const { return flights_; }

    /// Oldest first. Their hits point into a copy of the spec that lives until the next edit.
    const std::vector<Shot>& shots() const;
    Tally tally() const;

    /// By the spec's part: hits and phantoms on its spheres, and misses of its triangles.
    std::vector<Tally> tallyByPart() const;

    /// What it struck: "Wing / Left tip", or "head, damage 4 – Head / Middle".
    QString struckBy(const Shot& shot) const;

    std::optional<std::size_t> selectedShot() const { return selectedShot_; }
    void selectShot(std::optional<std::size_t> shot);

    const std::optional<Rival>& rival() const { return rival_; }
    void addRival(AssetPtr asset, std::optional<Spec> spec);
    void moveRival(const glm::dvec3& offset);
    void removeRival();
    Contacts contacts() const;

    /// Around the opponent of a duel, in model space. Meanwhile the rival is not pushed about.
    void setOpponent(const std::optional<Sphere>& around) { opponent_ = around; }
    bool showsRival() const { return open_ && rival_ && !opponent_; }

signals:
    void settingsChanged();
    void shotsChanged();
    void rivalChanged();

    /// Something is to be drawn again.
    void changed();

private:
    model::Bounds targetBounds() const;
    const BoundingPartList& target() const;
    void launch(const glm::dvec3& from, const glm::dvec3& to, double delay, bool inVolley);
    void land(std::span<const Flight> flights);

    const Document& document_;
    RangeSettings settings_;
    bool open_ = false;
    glm::dvec3 up_{0.0, 1.0, 0.0};
    glm::dvec3 targetOffset_{0.0};
    double turnedDegrees_ = 0.0;
    std::vector<Flight> flights_;
    std::optional<std::size_t> selectedShot_;
    std::optional<Rival> rival_;
    std::optional<Sphere> opponent_;
    fit::Random random_{1};

    // Brought up to date when read, so that an edit costs nothing while no shot is shown.
    mutable std::vector<Shot> shots_;
    mutable std::optional<BoundingPartList> target_;
    mutable std::vector<bool> judgedSolid_;
    mutable bool judged_ = false;
};

} // namespace spherefit::editor
