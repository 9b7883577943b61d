#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "authoring/judge/clip_score.hpp"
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

    /// By thirtieths of a second, round and round.
    void step(int frames);

    bool isPlaying() const { return ticker_.isActive(); }

    /// From the rest pose it plays the first clip.
    void setPlaying(bool playing);

    /// Of the present clip; nothing until it is ready.
    const std::optional<authoring::ClipScore>& score() const { return score_; }
    bool isScoreCurrent() const { return !scoring_.isRunning(); }

signals:
    void playingChanged();
    void scoreChanged();

private:
    void advance(double seconds);
    void forgetScore();
    void requestScore();
    void startScoring();

    Document& document_;
    std::optional<std::size_t> scoredClip_;
    std::shared_ptr<const authoring::ClipScorer> scorer_;
    std::optional<authoring::ClipScore> score_;
    QTimer ticker_;
    QElapsedTimer sinceTick_;
    Job scoring_;
};

} // namespace spherefit::editor
