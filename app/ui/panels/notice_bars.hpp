#pragma once

#include <QWidget>

#include "editor/text/notices.hpp"

namespace spherefit::ui {

class NoticeBars : public QWidget {
public:
    explicit NoticeBars(editor::Notices& notices);

private:
    void showNotices();

    editor::Notices& notices_;
};

} // namespace spherefit::ui
