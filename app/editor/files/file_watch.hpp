#pragma once

#include <QTimer>
#include <filesystem>
#include <functional>
#include <optional>

namespace spherefit::editor {

/// Enough to tell that a file has changed.
struct FileStamp {
    std::filesystem::file_time_type written;
    std::uintmax_t size = 0;

    /// Nothing when there is no such file.
    static std::optional<FileStamp> of(const std::filesystem::path& file);

    bool operator==(const FileStamp&) const = default;
};

/// Tells when a file has changed and then stayed the same for a moment, since exporters write in many steps. It polls:
/// notifications lose a file that is replaced, and do not come from network drives.
class FileWatch {
public:
    explicit FileWatch(std::function<void()> onChange);

    /// Take the stamp before reading the file, so that a change meanwhile counts. An empty path stops watching.
    void watch(const std::filesystem::path& file, const std::optional<FileStamp>& known);

private:
    std::filesystem::path file_;
    std::optional<FileStamp> known_;
    std::optional<FileStamp> lastSeen_;
    QTimer timer_;
};

} // namespace spherefit::editor
