#include "editor/files/file_watch.hpp"

#include <QFileInfo>

#include "editor/text/text.hpp"

namespace spherefit::editor {

FileWatch::FileWatch(std::function<void()> onChange) {
    timer_.setInterval(400);
    timer_.callOnTimeout([this, onChange = std::move(onChange)] {
        const Stamp now = stamp();
        const bool isSteady = std::exchange(lastSeen_, now) == now;
        if (!isSteady || now == known_ || !now.first.isValid()) return;
        known_ = now;
        onChange();
    });
}

void FileWatch::watch(const std::filesystem::path& file) {
    file_ = toQt(file);
    known_ = lastSeen_ = stamp();
    if (file.empty())
        timer_.stop();
    else
        timer_.start();
}

FileWatch::Stamp FileWatch::stamp() const {
    const QFileInfo info(file_);
    return {info.lastModified(), info.size()};
}

} // namespace spherefit::editor
