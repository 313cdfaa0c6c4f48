#pragma once

#include "ui/war/editor/map_form.h"

namespace gridfire::ui::editor {

/// The map's words, its rules and who plays it.
class DetailsForm : public MapForm {
    Q_OBJECT

public:
    explicit DetailsForm(MapDocument& document);

private:
    void addRules();
    void addPlayers();
};

} // namespace gridfire::ui::editor
