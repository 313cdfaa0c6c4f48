#include "ui/kit/widgets/widgets.h"

#include <QFontDatabase>
#include <QMessageBox>
#include <QPainter>
#include <QPlainTextEdit>
#include <QShortcut>
#include <QTextDocument>
#include <QtMath>

namespace gridfire::ui::kit {
namespace {

/// QLabel wraps only between words, and demands the width of the longest. This one breaks a word that does
/// not fit, so that nobody's text can size a window.
class WordBreakingLabel : public QLabel {
public:
    QSize minimumSizeHint() const override { return narrowed(QLabel::minimumSizeHint(), kLongestWholeWord); }
    QSize sizeHint() const override
    {
        return hasLongWord() ? narrowed(QLabel::sizeHint(), 2 * kLongestWholeWord) : QLabel::sizeHint();
    }

    int heightForWidth(int width) const override
    {
        if (!breaksWordsAt(width))
            return QLabel::heightForWidth(width);
        QTextDocument document(text());
        document.setDefaultFont(font());
        document.setDocumentMargin(0);
        document.setTextWidth(width);
        return qCeil(document.size().height());
    }

private:
    void paintEvent(QPaintEvent* event) override
    {
        if (!breaksWordsAt(width()))
            return QLabel::paintEvent(event);
        QTextOption option(alignment());
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        QPainter(this).drawText(contentsRect(), text(), option);
    }

    static constexpr int kLongestWholeWord = 24; // In letters.

    bool breaksWordsAt(int width) const { return wordWrap() && QLabel::minimumSizeHint().width() > width; }
    bool hasLongWord() const { return breaksWordsAt(minimumSizeHint().width()); }
    QSize narrowed(QSize size, int letters) const
    {
        return wordWrap() ? size.boundedTo({letters * fontMetrics().averageCharWidth(), size.height()})
                          : size;
    }
};

QMessageBox* makeMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text)
{
    auto* box = new QMessageBox(icon, {}, {}, QMessageBox::NoButton, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    return box;
}

} // namespace

QLabel* makeLabel(const QString& text, TextRole role, Qt::Alignment alignment)
{
    using enum TextRole;
    QLabel* label = new WordBreakingLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setAlignment(alignment);
    label->setWordWrap(role != Caption && role != Heading && role != Title);
    if (role == Muted || role == Caption)
        label->setForegroundRole(QPalette::PlaceholderText);
    else if (role != Body)
        label->setFont(scaledFont(label->font(), role == Bold ? 1 : role == Title ? 1.8 : 1.15, QFont::Bold));
    return label;
}

QPushButton* makeButton(const QString& text, const QKeySequence& shortcut)
{
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    if (!shortcut.isEmpty()) {
        // A button's own shortcut would take the focus, and click only after a tenth of a second.
        new QShortcut(shortcut, button, button, &QPushButton::click);
        button->setToolTip(shortcut.toString(QKeySequence::NativeText));
    }
    return button;
}

QPushButton* makeMainButton(const QString& text)
{
    QPushButton* button = makeButton(text);
    button->setDefault(true);
    button->setFont(scaledFont(button->font(), 1.2, QFont::Bold));
    button->setMinimumHeight(button->fontMetrics().height() + 22);
    return button;
}

QPushButton* makeLink(const QString& text, const QKeySequence& shortcut)
{
    QPushButton* button = makeButton(text, shortcut);
    button->setFlat(true);
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

QPushButton* makeFold(const QString& text, QWidget& content)
{
    QPushButton* link = makeLink({});
    link->setAccessibleName(text);
    link->setCheckable(true);
    link->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    const auto unfold = [link, text, &content](bool open) {
        link->setText(text + (open ? " ▾" : " ▸"));
        content.setVisible(open);
    };
    unfold(false);
    QObject::connect(link, &QPushButton::toggled, &content, unfold);
    return link;
}

QLineEdit* makeField(const QString& text)
{
    auto* field = new QLineEdit(text);
    field->setTextMargins(4, 3, 4, 3);
    return field;
}

QPlainTextEdit* makeCopyableText(const QString& text, const QString& name, int lines)
{
    auto* box = new QPlainTextEdit(text);
    box->setReadOnly(true);
    box->setAccessibleName(name);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    box->setTabChangesFocus(true);
    box->setWordWrapMode(QTextOption::WrapAnywhere);
    box->setFont(scaledFont(QFontDatabase::systemFont(QFontDatabase::FixedFont), 0.9));
    box->setFixedHeight(lines * box->fontMetrics().lineSpacing() + 12);
    return box;
}

QScrollArea* makeScrollArea(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

QFont scaledFont(QFont font, qreal factor, QFont::Weight weight)
{
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * factor);
    else
        font.setPixelSize(qRound(font.pixelSize() * factor));
    font.setWeight(weight);
    return font;
}

QDialogButtonBox* setUpDialog(QDialog& dialog, const QString& title,
                              QDialogButtonBox::StandardButtons buttons)
{
    dialog.setWindowTitle(title);
    dialog.setAttribute(Qt::WA_DeleteOnClose);
    auto* box = new QDialogButtonBox(buttons);
    QObject::connect(box, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return box;
}

void confirm(QWidget* parent, const QString& question, const QString& yes, std::function<void()> onYes)
{
    QMessageBox* box = makeMessageBox(parent, QMessageBox::Question, question);
    const QPushButton* agree = box->addButton(yes, QMessageBox::AcceptRole);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    // Queued, since what was agreed to may delete the box's parent.
    QObject::connect(agree, &QPushButton::clicked, parent, std::move(onYes), Qt::QueuedConnection);
    box->open();
}

void warn(QWidget* parent, const QString& message)
{
    makeMessageBox(parent, QMessageBox::Warning, message)->open();
}

QString percentText(double chance)
{
    const int percent = qRound(100 * chance);
    if (percent == 0 && chance > 0)
        return "<1%";
    return percent == 100 && chance < 1 ? ">99%" : QString::number(percent) + '%';
}

} // namespace gridfire::ui::kit
