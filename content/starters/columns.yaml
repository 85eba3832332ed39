# How `new game --from` guesses what a designer's columns are. Headers are in lower case, with `_` between words.

uses:
  name: [name, unit, unit_name, card, card_name, title, monster, creature, character, hero, model, piece, ship, einheit,
         karte, nom, unité, carte, nombre, unidad, carta, nome, naam, nazwa, namn, имя, название, 名前, 名称]
  copies: [copies, qty, quantity, count, amount, in_deck, number_in_deck, deck, number_of_copies, no_of_copies,
           num_copies, copies_in_deck, card_count, anzahl, exemplaires, quantité, copias, cantidad, copie, aantal, 枚数]
  faction: [faction, army, side, nation, house, clan, tribe, colour, color, suit, team, crew, gang, race, guild,
            allegiance, fraktion, volk, armée, facción, bando, fazione, frakcja, фракция, 勢力]
  tags: [type, card_type, unit_type, subtype, keywords, tags, traits, class, role, category, rarity, size, kind, typ, art,
         tipo, rareté, тип]
  text: [text, rules, rules_text, card_text, effect, ability, abilities, special, special_rules, description, notes,
         flavor, flavour, flavor_text, flavour_text, lore, id, "no", nr, beschreibung, sonderregeln, regeln, texte,
         effet, texto, efecto, notas]
  # A designer's working notes, which must not reach a printed card unasked
  skip: [comment, comments, todo, to_do, private, private_notes, internal, internal_notes, my_notes, design_notes,
         designer_notes, designers_notes, designer_s_notes, dev_notes, developer_notes, playtest_notes, balance_notes,
         art_notes, art_brief, feedback, kommentar, kommentare, commentaire, commentaires, comentario, comentarios]

# Text that nobody expects the game to play
never_rules: [flavor, flavour, flavor_text, flavour_text, lore, id, "no", nr]

# Rows that add the others up
totals: [total, totals, subtotal, grand_total, sum, average, averages, avg, mean, median, summe, gesamt, totale, totaux,
         totaal, suma, итого, 合計]

# A sheet is a list of cards if its title or a header has one of these `words`, or if it has one of these `headers`
# or a column of copies. A sheet with a column for one of the parts under `unless` is not.
cards:
  words: [card, cards, karte, karten, carte, cartes, carta, cartas, deck]
  headers: [mana, mana_cost, rarity, rules_text, effect, text]
  unless: [movement]

# What the starter rules can do with a column of numbers. For each part, the earliest header in its list wins.
# `with_plus` are headers that count only over numbers such as 4+. `dice: true` allows dice as well as numbers.
# `stat` is what the column's stat is given, where that is more than a number.
parts:
  life:
    label: life
    stat: {is: pool, vital: true, default: 1}
    stat_of_cards: {is: pool, vital: true, default: 0}
    headers: [hp, health, life, hit_points, hitpoints, hit_pts, health_points, life_points, hearts, wounds, w, hits,
              hull, stamina, vitality, leben, lebenspunkte, lp, pv, points_de_vie, vie, vida, salud, pf, życie,
              здоровье, 体力, toughness, tough]
  attacks:
    label: number of attacks
    dice: true
    headers: [attacks, a, shots, number_of_attacks, attacken, attaques, ataques]
  hit:
    label: roll needed to hit
    headers: [ws, bs]
    with_plus: [to_hit, hit, skill, quality, qua, melee, fight, shoot, attack, accuracy, kg, cc, ha]
  save:
    label: roll needed to save
    headers: [sv]
    with_plus: [save, armour, armor, defence, defense, def, rüstung, rw, sauvegarde, svg, salvación]
  damage:
    label: damage
    dice: true
    headers: [damage, dmg, dam, schaden, dégâts, daño, danno, урон, d, attack, atk, att, power, might, angriff, attaque,
              ataque, attacco, atak, атака, 攻撃, 攻撃力, strength, str, s, stärke, force, fuerza]
  armour:
    label: armour
    headers: [armour, armor, ac, armor_class, armour_class, defence, defense, def, shield, rüstung, verteidigung, armure,
              défense, armadura, defensa, difesa, защита, 防御]
  movement:
    label: movement
    headers: [move, movement, m, mv, mov, speed, spd, bewegung, mouvement, movimiento, movimento, ruch, 移動]
  range:
    label: range
    headers: [range, rng, reach, reichweite, portée, alcance, gittata, zasięg, 射程]
  cost:
    label: cost
    headers: [cost, mana, mana_cost, cmc, energy, price, gold, points, pts, kosten, punkte, coût, coste, costo, puntos,
              koszt, стоимость, コスト]
  score:
    label: score
    headers: [vp, victory_points, score, points, value, siegpunkte]

# The parts that each set of starter rules has, and the kind that its rows are listed under unless the sheet has a title.
# Among cards that stay on the table, those that do not are listed under `one_offs`.
starters:
  pieces: {kind: units, parts: [life, attacks, hit, save, damage, armour, movement, range, cost]}
  cards: {kind: cards, one_offs: spells, parts: [life, damage, cost, score]}
