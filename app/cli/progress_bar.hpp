#pragma once

#include <string>

namespace spherefit::cli {

/// One line on standard error, wiped when it ends. It shows only on a terminal.
class ProgressBar {
public:
    explicit ProgressBar(std::string label);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(float share);

private:
    std::string label_;
    bool onTerminal_;
    int shownPercent_ = -1;
    std::size_t width_ = 0;
};

} // namespace spherefit::cli
