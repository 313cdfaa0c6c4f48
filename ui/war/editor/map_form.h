#pragma once

#include "ui/war/editor/map_document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;

namespace gridfire::ui::editor {

class Palette;

/// How one value of a map is read and changed.
template <class T>
struct Entry {
    std::function<T(const storage::MapFile&)> get;
    std::function<void(storage::MapFile&, T)> set;
};

/// For a value that lies at `place(map)`, perhaps as an enum.
template <class T>
Entry<T> entryAt(const auto& place)
{
    return {[place](const storage::MapFile& map) { return static_cast<T>(place(map)); },
            [place](storage::MapFile& map, T value) {
                place(map) = static_cast<std::remove_reference_t<decltype(place(map))>>(value);
            }};
}

/// Controls that each show one value of the map, and change it.
class MapForm : public QWidget {
    Q_OBJECT

public:
    explicit MapForm(MapDocument& document);

    QFormLayout& rows() const { return *rows_; }
    QSpinBox* addNumber(const QString& label, int least, int most, const Entry<int>& entry);
    /// An index of -1 is for what only a file can say.
    QComboBox* addChoice(const QString& label, const QStringList& names, const Entry<int>& entry);
    void addLine(const QString& label, int longest, const Entry<QString>& entry);
    void addParagraph(const QString& label, int longest, const Entry<QString>& entry);
    /// The caller gives it a place.
    QCheckBox* makeSwitch(const QString& text, const Entry<bool>& entry);

    /// Shows the map as it is now.
    void refresh();

protected:
    MapDocument& document() const { return document_; }

private:
    template <class Control, class T>
    void bind(Control* control, auto changed, auto read, auto display, const Entry<T>& entry);

    MapDocument& document_;
    QFormLayout* rows_;
    std::vector<std::function<void()>> refreshers_;
};

/// For one side's resources, builds and goals. `side` is the first for the player's. While it is on show, it
/// gives the palette the brush for the chosen goal's cells.
QWidget* makeSideForm(MapDocument& document, Seat side, Palette& brushes);
/// For the map's words, its rules and who plays it.
QWidget* makeDetailsForm(MapDocument& document);

} // namespace gridfire::ui::editor
