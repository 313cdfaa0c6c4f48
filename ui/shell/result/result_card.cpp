#include "ui/shell/result/result_card.h"

#include "ui/kit/theme/art.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/badge.h"
#include "ui/opponents/scores.h"
#include "ui/shell/main_window.h"
#include "ui/shell/replay/replay_page.h"

#include <QVariantAnimation>

#include <cmath>

namespace gridfire::ui::result {
namespace {

/// `value` is given apart, so that it can be stressed.
QString lineOf(const Fact& fact, const QString& value)
{
    //: The name of a figure, its value, and a unit or a remark.
    return ResultCard::tr("%1: %2 %3")
        .arg(fact.name, value, fact.aside ? '(' + fact.note + ')' : fact.note)
        .trimmed();
}

} // namespace

/// The coloured top of the card, with the verdict on it and confetti for a winner.
class Banner : public QWidget {
public:
    explicit Banner(const GameResult& result) : celebrated_(result.celebrated)
    {
        QLabel* headline = kit::makeLabel(result.headline, kit::TextRole::Body, Qt::AlignCenter);
        QLabel* sentence = kit::makeLabel(result.sentence, kit::TextRole::Body, Qt::AlignCenter);
        headline->setFont(kit::scaledFont(font(), 2, QFont::Bold));
        headline->setForegroundRole(celebrated_ ? QPalette::Link : QPalette::BrightText);
        setLayout(kit::makeColumn({headline, sentence}, {2, QMargins(12, 12, 12, 10)}));
        fall_.setDuration(1600);
        fall_.setStartValue(0.0);
        fall_.setEndValue(1.0);
        fall_.setEasingCurve(QEasingCurve::OutCubic);
        connect(&fall_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    }

    /// Lets the confetti fall into place, once. Without this call it lies there from the start.
    void throwConfetti() { fall_.start(); }

private:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        constexpr qreal kRadius = 7;
        const kit::Theme& theme = kit::currentTheme();
        kit::SmoothPainter painter(this);
        kit::drawBox(painter, QRectF(rect()).adjusted(0, 0, 0, kRadius), kRadius,
                     kit::blend(theme.panel, celebrated_ ? theme.accent : theme.danger, 0.13));
        if (!celebrated_)
            return;

        constexpr int kPieces = 20;
        const std::array colours{theme.accent, theme.cursor, theme.success, theme.danger};
        const qreal aloft =
            fall_.state() == QAbstractAnimation::Running ? 1 - fall_.currentValue().toReal() : 0;
        Random random(Seed{}, "confetti");
        for (int piece = 0; piece < kPieces; ++piece) {
            // It comes to rest in the two top corners, clear of the words.
            const qreal inwards = random.unit();
            const qreal down = random.unit();
            const qreal x = 8 + inwards * (1 - 0.4 * down) * 0.2 * width();
            const qreal y = 8 + down * 0.3 * height() - aloft * (0.7 + 2 * inwards) * height();
            painter.save();
            painter.translate((piece % 2 == 0 ? x : width() - x) + 30 * aloft * std::sin(piece + 9 * aloft),
                              y);
            painter.rotate(360 * (random.unit() + 2 * aloft));
            painter.fillRect(QRectF(-4, -2, 8, 4),
                             colours.at(static_cast<std::size_t>(piece / 2) % colours.size()));
            painter.restore();
        }
    }

    bool celebrated_;
    QVariantAnimation fall_;
};

QString scoreLine(const GameResult& result)
{
    return opponents::scoreBetween({result.sides.first.name, result.sides.second.name}, result.score);
}

ResultCard::ResultCard(const GameResult& result, shell::MainWindow& window, kit::Page& page)
    : window_(window), banner_(new Banner(result)), score_(kit::makeLabel({}, kit::TextRole::Title)),
      honour_(kit::makeLabel({})), verdict_(kit::makeLabel({})), facts_(new QLabel),
      announcer_(new kit::Announcer(this))
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(result.headline);
    verdict_->setObjectName("verdict");
    if (result.caveat.isEmpty())
        honour_->setFont(kit::scaledFont(font(), 1.1, QFont::Bold));
    honour_->setForegroundRole(result.caveat.isEmpty() ? QPalette::Link : QPalette::PlaceholderText);

    facts_->setTextFormat(Qt::RichText);
    facts_->setWordWrap(true);

    QBoxLayout* body =
        kit::makeColumn({makeScoreboard(result), verdict_, honour_, facts_}, {8, QMargins(10, 4, 10, 0)});
    if (!result.lessons.empty())
        body->addLayout(makeLessons(result));
    body->addStretch(1);
    QScrollArea* scroll = kit::makeScrollArea(kit::makePane(body));
    scroll->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QBoxLayout* column = kit::makeColumn({banner_, makeButtons(result)}, {4, QMargins(1, 1, 1, 4)});
    setLayout(column);
    column->insertWidget(1, scroll, 1); // Added after the buttons, to follow them for Tab.
    column->addLayout(makeLinks(result, page));
    present(result);
}

QLayout* ResultCard::makeScoreboard(const GameResult& result)
{
    QBoxLayout* row = kit::makeRow({{score_, 0, Qt::AlignTop}});
    if (!result.keepsScore())
        score_->hide();
    if (result.summary.kind()->solitary())
        return row;
    if (result.summary.scenario)
        row->insertWidget(0, new opponents::Insignia(result.emblem, 3.6));
    for (const Seat side : kSeats) {
        QLabel* name = kit::makeLabel(result.sides[side].name, kit::TextRole::Body, Qt::AlignHCenter);
        auto* insignia = new opponents::Insignia(result.sides[side].insignia, 2.4);
        QBoxLayout* half = kit::makeColumn({{insignia, 0, Qt::AlignHCenter}, {name, 1}}, {.spacing = 0});
        row->insertLayout(side == Seat::First ? 0 : -1, half, 1);
    }
    score_->setToolTip(tr("The score of this game and the rematches before it"));
    return row;
}

QLayout* ResultCard::makeLessons(const GameResult& result)
{
    auto* rows = new QGridLayout;
    rows->setSpacing(2);
    rows->setColumnStretch(0, 1);
    rows->addWidget(kit::makeLabel(result.lessonsHeading, kit::TextRole::Muted), 0, 0, 1, 2);
    for (const Lesson& lesson : result.lessons) {
        QPushButton* watch = kit::makeLink(tr("Watch"));
        watch->setAccessibleName(watch->text() + ": " + lesson.text);
        kit::onClick(watch, this, [this, position = lesson.position, seat = result.pupil] {
            window_.navigator().showReplay(*window_.navigator().shownRecord()).openAt(position, seat);
        });
        const int row = rows->rowCount();
        rows->addWidget(kit::makeLabel(lesson.text), row, 0);
        rows->addWidget(watch, row, 1);
    }
    return rows;
}

QLayout* ResultCard::makeButtons(const GameResult& result)
{
    QBoxLayout* column = kit::makeColumn({}, {2, QMargins(8, 0, 8, 0)});
    if (result.next) {
        QPushButton* next = kit::makeMainButton(result.next->text);
        column->addWidget(kit::onClick(next, this, [this, next, action = *result.next] {
            if (!action.done.isEmpty())
                next->setText(action.done);
            action.run(window_);
        }));
    }
    const QString usual = result.summary.scenario ? tr("Play again") : tr("Rematch");
    const QString again = result.again.isEmpty() ? usual : result.again;
    rematch_ = result.next ? kit::makeButton(again) : kit::makeMainButton(again);
    column->addWidget(rematch_);
    if (result.suggested) {
        const opponents::Profile profile = opponents::profileOf(*result.suggested);
        //: %1 is a level of the computer, such as Admiral.
        const QString wording = result.celebrated ? tr("Next level: %1") : tr("Easier: %1");
        QPushButton* other = kit::makeButton(wording.arg(profile.name));
        other->setToolTip(profile.manner);
        column->addWidget(
            kit::onClick(other, this, [this, kind = result.summary.kind(), level = *result.suggested] {
                opponents::rememberOpponent(window_.preferences(), kind, level);
                window_.launcher().rematch(std::get<storage::Level>(level));
            }));
    }
    return column;
}

QLayout* ResultCard::makeLinks(const GameResult& result, kit::Page& page)
{
    const storage::GameKind kind = result.summary.kind();
    const auto askForOtherRules = [kind, opponent = result.summary.opponent](shell::MainWindow& window) {
        if (window.controller().session() != nullptr)
            return window.launcher().askForOtherRules();
        opponents::rememberOpponent(window.preferences(), kind, opponent);
        opponents::rememberWhere(window.preferences(), kind, opponents::Where::Here);
        window.launcher().askForNewGame(kind);
    };
    const Action others = result.others.value_or(Action{tr("Other rules…"), askForOtherRules});
    QPushButton* fold = kit::onClick(kit::makeLink(tr("Fold away")), this, &ResultCard::foldRequested);
    fold->setToolTip(QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText));

    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    for (QPushButton* link :
         {kit::onClick(kit::makeLink(tr("Review")), &page, &kit::Page::reviewRequested),
          kit::onClick(kit::makeLink(others.text), this, [this, others] { others.run(window_); }), fold,
          kit::onClick(kit::makeLink(tr("Start page")), &window_.launcher(), &shell::Launcher::goHome)})
        grid->addWidget(link, grid->count() / 2, grid->count() % 2);
    return grid;
}

void ResultCard::present(const GameResult& result)
{
    score_->setText(QString("%1 – %2").arg(result.score.first).arg(result.score.second));
    score_->setAccessibleName(scoreLine(result));
    // The card itself has been read out by now, so news that comes late is told apart.
    if (isVisible() && !result.honour.isEmpty() && honour_->text().isEmpty())
        announcer_->announce(result.honour);
    if (isVisible() && result.verdict != verdict_->text())
        announcer_->announce(result.verdict);
    verdict_->setText(result.verdict);
    verdict_->setForegroundRole(result.foul ? QPalette::BrightText : QPalette::WindowText);
    verdict_->setVisible(!result.verdict.isEmpty());
    honour_->setText(result.honour + result.caveat);
    honour_->setVisible(!honour_->text().isEmpty());

    QStringList spoken{result.sentence, result.verdict, honour_->text(),
                       result.keepsScore() ? scoreLine(result) + '.' : QString()};
    QString lines;
    for (const Fact& fact : result.facts) {
        if (fact.value.isEmpty())
            continue;
        spoken << lineOf(fact, fact.value) + '.';
        const Fact escaped{fact.name.toHtmlEscaped(), fact.value.toHtmlEscaped(), fact.note.toHtmlEscaped(),
                           fact.aside};
        lines += "<p style='margin: 3px 0'>" + lineOf(escaped, "<b>" + escaped.value + "</b>") + "</p>";
    }
    facts_->setText(lines);
    spoken.removeAll(QString());
    setAccessibleDescription(spoken.join(' '));
}

void ResultCard::throwConfetti()
{
    banner_->throwConfetti();
}

} // namespace gridfire::ui::result
