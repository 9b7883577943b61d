#pragma once

#include <QDateTime>
#include <QTimer>
#include <filesystem>
#include <functional>

namespace spherefit::editor {

/// Tells when a file has changed and then stayed the same for a moment, since exporters write in many steps. It polls:
/// notifications lose a file that is replaced, and do not come from network drives.
class FileWatch {
public:
    explicit FileWatch(std::function<void()> onChange);

    /// Takes the file as it is now for unchanged. An empty path stops watching.
    void watch(const std::filesystem::path& file);

private:
    using Stamp = std::pair<QDateTime, qint64>;

    Stamp stamp() const;

    QString file_;
    Stamp known_;
    Stamp lastSeen_;
    QTimer timer_;
};

} // namespace spherefit::editor
