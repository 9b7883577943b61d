#pragma once

#include <QObject>
#include <QStringList>
#include <functional>
#include <map>

namespace spherefit::editor {

/// Something that the artist should know, and may act on, without being interrupted.
struct Notice {
    /// A new notice replaces the last on its topic.
    enum class Topic {
        Recovery,
        Model,
        Import,
        ClipFiles,
        NewClips,
        Rebase,
        Orphans,
        Windows,
        SpecOnDisk,
        Fit,
        Edit,
        Reuse,
        Saving,
        Export,
        ExportNotes,
        Autosave
    };

    struct Choice {
        QString label;
        std::function<void()> act;
    };

    QString text;
    bool isWarning = false;
    std::vector<Choice> choices;
    QString details; ///< All of it, where `text` is cut short.

    static Notice listing(const QStringList& lines) {
        constexpr qsizetype most = 3;
        constexpr qsizetype longest = 300;
        const QString text = lines.mid(0, most).join(' ');
        if (lines.size() <= most && text.size() <= longest) return {text};
        return {.text = text.left(longest) + " …", .details = lines.join('\n')};
    }
};

class Notices : public QObject {
    Q_OBJECT

public:
    const std::map<Notice::Topic, Notice>& all() const { return notices_; }

    void post(Notice::Topic topic, Notice notice) {
        notices_[topic] = std::move(notice);
        emit changed();
    }

    void dismiss(Notice::Topic topic) {
        if (notices_.erase(topic) > 0) emit changed();
    }

signals:
    void changed();

private:
    std::map<Notice::Topic, Notice> notices_;
};

} // namespace spherefit::editor
