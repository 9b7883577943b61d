#pragma once

#include "ui/main_window.hpp"

namespace spherefit::ui {

/// A window is built in one language, so choosing another builds it again around the same workbench.
class Shell : public QObject {
public:
    Shell(editor::Workbench& bench, Language language) : bench_(bench) { build(language); }

    MainWindow& window() { return *window_; }

private:
    void build(Language language);

    editor::Workbench& bench_;
    std::optional<Translation> translation_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace spherefit::ui
