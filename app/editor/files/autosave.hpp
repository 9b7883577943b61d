#pragma once

#include <QDir>
#include <QLockFile>

#include "editor/files/session.hpp"

namespace spherefit::editor {

/// Keeps a copy of unsaved work in the user's data folder, and offers those that a crashed editor left there.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, Session& session, Notices& notices);
    ~Autosave() override;

    /// Posts a notice for the newest copy that no running editor owns.
    void offerRecovery();
    void recover(const QString& file);

signals:
    /// Ask about the open document, then call `recover`.
    void recoveryWanted(const QString& file);

private:
    void write();

    Document& document_;
    Session& session_;
    Notices& notices_;
    QDir folder_;
    QString file_;
    QLockFile lock_;
    QTimer timer_;
    bool wasModified_ = false;
    QString recovered_; ///< Stays until this editor has a copy of its own.
};

} // namespace spherefit::editor
