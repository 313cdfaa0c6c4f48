#pragma once

#include <QAccessibleWidget>

namespace gridfire::ui::kit {

class StatusLine;

/// Shows a StatusLine to assistive tools. Its name stays "Status", so what it says is its text and its
/// description.
class AccessibleStatus : public QAccessibleWidget, public QAccessibleTextInterface {
public:
    explicit AccessibleStatus(StatusLine* line);

    void* interface_cast(QAccessible::InterfaceType type) override;
    QString text(QAccessible::Text kind) const override;

    QString text(int start, int end) const override { return said().mid(start, end < 0 ? -1 : end - start); }
    int characterCount() const override { return static_cast<int>(said().size()); }
    QRect characterRect(int /*offset*/) const override { return rect(); }
    int offsetAtPoint(const QPoint& point) const override { return rect().contains(point) ? 0 : -1; }
    QString attributes(int offset, int* start, int* end) const override;

    // It has no caret and no selection.
    int cursorPosition() const override { return 0; }
    void setCursorPosition(int /*position*/) override {}
    int selectionCount() const override { return 0; }
    void selection(int /*index*/, int* start, int* end) const override { *start = *end = 0; }
    void addSelection(int /*start*/, int /*end*/) override {}
    void removeSelection(int /*index*/) override {}
    void setSelection(int /*index*/, int /*start*/, int /*end*/) override {}
    void scrollToSubstring(int /*start*/, int /*end*/) override {}

private:
    QString said() const;
};

} // namespace gridfire::ui::kit
