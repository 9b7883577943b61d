#pragma once

#include "editor/document/document.hpp"
#include "editor/text/notices.hpp"

namespace spherefit::editor {

/// Tells the artist when an edit makes the spec one that older games cannot load.
class VersionWatch : public QObject {
public:
    VersionWatch(const Document& document, Notices& notices);

private:
    void look();

    const Document& document_;
    Notices& notices_;
    int version_ = 1;
};

} // namespace spherefit::editor
