#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "authoring/judge/clip_score.hpp"
#include "authoring/judge/swing_verdict.hpp"
#include "editor/document/document.hpp"
#include "editor/jobs/job.hpp"

namespace spherefit::editor {

/// Plays the document's clip, and scores the spec along it in the background.
class Timeline : public QObject {
    Q_OBJECT

public:
    explicit Timeline(Document& document);

    /// Nothing for the rest pose.
    void chooseClip(std::optional<std::size_t> clip);
    double duration() const;
    void seek(double time);

    double frameRate() const { return frameRate_; }
    /// From frame to frame, round and round.
    void step(int frames);

    /// A set's lane, or one window in it. Selecting shapes or parts ends it.
    struct Choice {
        std::string set;
        std::optional<std::size_t> window;

        bool operator==(const Choice&) const = default;
    };
    const std::optional<Choice>& choice() const { return choice_; }
    void choose(std::optional<Choice> choice);
    /// The newest of that set in the clip at hand, or else its lane.
    void chooseNewestOf(const std::string& set);

    /// Of the attacks' windows in the clip at hand.
    const std::vector<authoring::SweptVolume>& sweptVolumes() const;

    /// Plays from the start, and stops there.
    void playUpTo(double time);

    bool isPlaying() const { return ticker_.isActive(); }

    /// From the rest pose it plays the first clip.
    void setPlaying(bool playing);

    /// Of the present clip; nothing until it is ready.
    const std::optional<authoring::ClipScore>& score() const { return score_; }
    bool isScoreCurrent() const { return !scoring_.isRunning(); }

signals:
    void playingChanged();
    void scoreChanged();
    void choiceChanged();

private:
    void advance(double seconds);
    void followSpec();
    void forgetScore();
    void requestScore();
    void startScoring();

    Document& document_;
    std::optional<std::size_t> scoredClip_;
    std::shared_ptr<const authoring::ClipScorer> scorer_;
    std::optional<authoring::ClipScore> score_;
    double frameRate_ = 30.0;
    std::optional<Choice> choice_;
    std::optional<double> stopsAt_;
    mutable std::optional<std::vector<authoring::SweptVolume>> swept_; ///< Made when it is read.
    QTimer ticker_;
    QElapsedTimer sinceTick_;
    Job scoring_;
};

} // namespace spherefit::editor
