#include "core/openings/openings.h"
#include "core/text/words.h"

#include <QStringList>

namespace classmate {

QString aimsOfOpening(const QString& key) {
    const std::vector<std::pair<QStringList, QString>> aims{
        {{"King’s Pawn Opening"},
         Words::tr("White takes the centre and frees the queen and a bishop. Black must claim a share of the "
                   "centre too.")},
        {{"Open Game", "King’s Knight Opening"},
         Words::tr("White attacks the pawn on e5 and hopes to play d4. Black holds e5, and both hurry to "
                   "develop and castle.")},
        {{"Wayward Queen Attack", "Napoleon Opening"},
         Words::tr("White hopes for a quick mate on f7. Black guards against it, then gains time by chasing "
                   "the queen.")},
        {{"Centre Game"},
         Words::tr("White opens the centre at once, for quick piece play. Black captures, and gains time if "
                   "the white queen comes out.")},
        {{"Bishop’s Opening"},
         Words::tr("White aims the bishop at f7, and keeps the f-pawn free to move. Black develops with an "
                   "attack on e4, and prepares d5.")},
        {{"Vienna Game"},
         Words::tr("White guards e4 first, and may then attack with f4. Black answers in the centre, often "
                   "with d5.")},
        {{"King’s Gambit", "King’s Gambit Accepted"},
         Words::tr("White offers a pawn for the centre and an open f-file. Black can take it, and aim at "
                   "White’s draughty king.")},
        {{"Philidor Defence"},
         Words::tr("White gains space with d4 and develops freely. Black holds e5 with a pawn, and is solid "
                   "but cramped.")},
        {{"Petrov’s Defence"},
         Words::tr("White tries to make the extra move count on the open e-file. Black attacks e4 in place "
                   "of defending e5, and seeks a level game.")},
        {{"Three Knights Game", "Four Knights Game"},
         Words::tr("White develops calmly, and opens the centre later. Black does the same, and keeps e5 "
                   "well guarded.")},
        {{"Scotch Game"},
         Words::tr("White trades off Black’s centre pawn to gain space. Black develops with attacks on d4 "
                   "and e4.")},
        {{"Italian Game"},
         Words::tr("White aims the bishop at f7, and builds a centre with c3 and d4. Black develops just as "
                   "fast, and holds e5.")},
        {{"Two Knights Defence"},
         Words::tr("White can attack f7 with the knight, or calmly guard e4. Black attacks e4, and will give "
                   "a pawn for quick development.")},
        {{"Ruy Lopez"},
         Words::tr("White presses on the knight that guards e5, and slowly builds a centre. Black holds e5, "
                   "and can chase the bishop with a6 and b5.")},
        {{"Sicilian Defence"},
         Words::tr("White develops fast and often attacks the king. Black wants to trade the c-pawn for a "
                   "centre pawn, and strike back on the queen’s side.")},
        {{"French Defence"},
         Words::tr("White gains space, often with e5, and looks to the king’s side. Black builds a firm wall "
                   "with d5, then attacks the centre with c5.")},
        {{"Caro-Kann Defence"},
         Words::tr("White takes space in the centre. Black challenges it with d5, and brings the c8 bishop "
                   "out before closing the door with e6.")},
        {{"Scandinavian Defence"},
         Words::tr("White captures, and gains time if the black queen takes back. Black gets rid of the e4 "
                   "pawn at once, for easy development.")},
        {{"Alekhine’s Defence"},
         Words::tr("White chases the knight with pawns, and gains space. Black lures those pawns forward, to "
                   "attack them later.")},
        {{"Pirc Defence", "Modern Defence"},
         Words::tr("White builds a big pawn centre. Black allows it, puts the bishop on g7, and attacks that "
                   "centre later.")},
        {{"Nimzowitsch Defence", "Mikenas Defence"},
         Words::tr("White takes the centre with pawns, and may chase the knight. Black starts with a piece, "
                   "and then strikes with e5 or d5.")},
        {{"Owen’s Defence"},
         Words::tr("White takes the whole centre, and must keep e4 guarded. Black aims at e4 from afar, with "
                   "the bishop on b7.")},
        {{"Queen’s Pawn Opening", "Queen’s Pawn Game", "Closed Game"},
         Words::tr("White has a protected pawn in the centre, and would like to add c4 or e4. Black keeps "
                   "watch on e4, and prepares c5 or e5.")},
        {{"London System"},
         Words::tr("White brings the bishop out, then builds a solid wall with e3 and c3. Black attacks d4 "
                   "with c5, and eyes the pawn on b2.")},
        {{"Queen’s Gambit", "Queen’s Gambit Declined"},
         Words::tr("White attacks d5 from the side, to win the centre. Black can hold d5 firmly, and later "
                   "break free with c5 or e5.")},
        {{"Queen’s Gambit Accepted"},
         Words::tr("White takes the centre, and usually wins the pawn back. Black does best not to cling to "
                   "it, but to develop and strike with c5 or e5.")},
        {{"Slav Defence"},
         Words::tr("White presses on d5, and prepares e4. Black holds d5 with the c-pawn, which leaves the "
                   "c8 bishop free.")},
        {{"Indian Defence"},
         Words::tr("White wants a broad centre with c4 and e4. Black stops e4 with a piece, and chooses a "
                   "pawn plan later.")},
        {{"Nimzo-Indian Defence"},
         Words::tr("White wants to play e4, and may get the two bishops. Black pins the knight to stop e4, "
                   "and may double White’s pawns.")},
        {{"King’s Indian Defence"},
         Words::tr("White takes the centre, and advances on the queen’s side. Black castles, strikes with "
                   "e5, and goes for the white king.")},
        {{"Old Benoni"},
         Words::tr("White usually pushes past with d5, and gains space. Black attacks that pawn with e6, and "
                   "plays on the dark squares.")},
        {{"Dutch Defence"},
         Words::tr("White aims to open the centre, since Black’s king is a little bare. Black grips e4, and "
                   "hopes to attack the white king.")},
        {{"Englund Gambit"},
         Words::tr("White takes the pawn, and develops with care. Black hopes for quick attacks and traps in "
                   "return.")},
        {{"Horwitz Defence"},
         Words::tr("White may take more of the centre with e4 or c4. Black waits to see which, and then "
                   "answers with d5, c5 or f5.")},
        {{"English Opening"},
         Words::tr("White controls d5 from the side, often with a bishop on g2. Black fights for the "
                   "centre too, with pawns or with pieces.")},
        {{"Zukertort Opening", "Réti Opening"},
         Words::tr("White develops first, and decides about the centre pawns later. Black is free to take "
                   "the centre with d5, and must then hold it.")},
        {{"Bird’s Opening"},
         Words::tr("White grips e5, and hopes to attack on the king’s side. Black takes the centre, and eyes "
                   "the open diagonal to White’s king.")},
        {{"Nimzo-Larsen Attack", "Hungarian Opening"},
         Words::tr("White puts a bishop on the long diagonal, to aim at the centre from afar. Black takes "
                   "the centre with pawns, and guards them well.")},
        {{"Van ’t Kruijs Opening", "Mieses Opening"},
         Words::tr("White frees a bishop, but leaves the centre for later. Black can take it at once, with "
                   "e5 or d5.")},
        {{"Van Geet Opening"},
         Words::tr("White develops a knight, and prepares e4. Black takes the centre with d5, and may chase "
                   "the knight with d4.")},
    };
    // A variation, which is named after a colon, has the aims of its opening.
    const QString family = key.section(':', 0, 0);
    for (const auto& [families, sentences] : aims) {
        if (families.contains(family)) {
            return sentences;
        }
    }
    return {};
}

} // namespace classmate
