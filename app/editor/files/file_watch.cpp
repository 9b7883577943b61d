#include "editor/files/file_watch.hpp"

#include <utility>

namespace spherefit::editor {

std::optional<FileStamp> FileStamp::of(const std::filesystem::path& file) {
    std::error_code failure;
    const FileStamp stamp{last_write_time(file, failure), file_size(file, failure)};
    return failure ? std::nullopt : std::optional(stamp);
}

FileWatch::FileWatch(std::function<void()> onChange) {
    timer_.setInterval(400);
    timer_.callOnTimeout([this, onChange = std::move(onChange)] {
        const std::optional<FileStamp> now = FileStamp::of(file_);
        const bool isSteady = std::exchange(lastSeen_, now) == now;
        if (!isSteady || now == known_ || !now) return;
        known_ = now;
        onChange();
    });
}

void FileWatch::watch(const std::filesystem::path& file, const std::optional<FileStamp>& known) {
    file_ = file;
    known_ = lastSeen_ = known;
    if (file.empty())
        timer_.stop();
    else
        timer_.start();
}

} // namespace spherefit::editor
