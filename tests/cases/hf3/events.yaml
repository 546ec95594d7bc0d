# Model-written from the rulebook.
- id: hf3-sunspot-last
  title: The last player moves the disk
  move: {ruleset: hf3, action: advance-sunspot, facts: {last_player: true}}
  expect: {verdict: legal, cites: [L], figures: {spaces: 1}, says: each round}
- id: hf3-sunspot-first
  title: No other does
  move: {ruleset: hf3, action: advance-sunspot, facts: {last_player: false}}
  expect: {verdict: illegal, cites: [L]}
- id: hf3-sunspot-two
  title: One space only
  move: {ruleset: hf3, action: advance-sunspot, facts: {last_player: true, spaces: 2}}
  expect: {verdict: illegal, cites: [L]}
- id: hf3-sunspot-idea
  title: Not after an idea turn
  move: {ruleset: hf3, action: advance-sunspot, with: [quick-start], facts: {last_player: true, idea_turn: true}}
  expect: {verdict: illegal, cites: [A1.2]}
- id: hf3-sunspot-line
  title: A line brings an event
  move: {ruleset: hf3, action: advance-sunspot, facts: {last_player: true, crosses_event_line: true}}
  expect: {verdict: legal, cites: [L2]}
- id: hf3-sunspot-skipped
  title: Which cannot be skipped
  move: {ruleset: hf3, action: advance-sunspot, facts: {crosses_event_line: true, rolls_event: false}}
  expect: {verdict: illegal, cites: [L2]}
- id: hf3-sunspot-kreutz
  title: The Sungrazer burns up
  move: {ruleset: hf3, action: advance-sunspot, facts: {leaves_yellow: true, stays_on_kreutz: true}}
  expect: {verdict: illegal, cites: [Q1.4]}
- id: hf3-event-two
  title: A 2 is Inspiration
  move: {ruleset: hf3, action: event, facts: {roll: 2}}
  expect: {verdict: legal, cites: [L2.1], figures: {event: inspiration}}
- id: hf3-event-three
  title: A 3 is a Glitch
  move: {ruleset: hf3, action: event, facts: {roll: 3}}
  expect: {verdict: legal, cites: [L2.2], figures: {event: glitch}}
- id: hf3-event-four
  title: A 4 is a Pad Explosion
  move: {ruleset: hf3, action: event, facts: {roll: 4, sunspot: red}}
  expect: {verdict: legal, cites: [L2.3], figures: {event: pad-explosion}}
- id: hf3-event-red
  title: A 5 in red is a Solar Flare
  move: {ruleset: hf3, action: event, facts: {roll: 5, sunspot: red}}
  expect: {verdict: legal, cites: [L2.4, L1.2, L1.1.2, L1], figures: {event: solar-flare}}
- id: hf3-event-blue
  title: A 6 in blue is an Election
  move: {ruleset: hf3, action: event, facts: {roll: 6, sunspot: blue}}
  expect: {verdict: legal, cites: [L2.5, L1.3], figures: {event: election}}
- id: hf3-event-yellow
  title: A 5 in yellow is no flare
  move: {ruleset: hf3, action: event, facts: {roll: 5, sunspot: yellow, stated_event: solar-flare}}
  expect: {verdict: illegal, cites: [L2.6, L1.4], remedy: {stated_event: budget-cuts}}
- id: hf3-event-section
  title: A 5 turns on the section
  move: {ruleset: hf3, action: event, facts: {roll: 5}}
  expect: {verdict: needs-facts, cites: [L2], asks: sunspot}
- id: hf3-event-no-line
  title: No line, no event
  move: {ruleset: hf3, action: event, facts: {crosses_event_line: false}}
  expect: {verdict: illegal, cites: [L2]}
- id: hf3-event-order
  title: Events follow turn order
  move: {ruleset: hf3, action: event, facts: {in_turn_order: false}}
  expect: {verdict: illegal, cites: [L2]}
- id: hf3-event-in-order
  title: From the starting player
  move: {ruleset: hf3, action: event, facts: {in_turn_order: true}}
  expect: {verdict: legal, cites: [L2]}
- id: hf3-inspiration-all
  title: Every deck is cycled
  move: {ruleset: hf3, action: inspiration, facts: {every_deck: true}}
  expect: {verdict: legal, cites: [L2.1], says: Every patent deck}
- id: hf3-inspiration-colonists
  title: The Colonist deck too
  move: {ruleset: hf3, action: inspiration, facts: {every_deck: false}}
  expect: {verdict: illegal, cites: [L2.1]}
- id: hf3-glitch-heaviest
  title: The heaviest exposed card goes
  move: {ruleset: hf3, action: glitch, facts: {cards: [{mass: 6, company: crew}, {mass: 4}, {mass: 2}], chosen: 2}}
  expect: {verdict: legal, cites: [L2.2, B12], figures: {lost_mass: 4, cards_at_risk: 2}}
- id: hf3-glitch-lighter
  title: Not a lighter one
  move: {ruleset: hf3, action: glitch, facts: {cards: [{mass: 5}, {mass: 4}], chosen: 2}}
  expect: {verdict: illegal, cites: [L2.2], remedy: {chosen: 1}}
- id: hf3-glitch-tie
  title: The player breaks a tie
  move: {ruleset: hf3, action: glitch, facts: {cards: [{mass: 1}, {kind: fft}], chosen: 2}}
  expect: {verdict: legal, cites: [L2.2, B7], says: among ties}
- id: hf3-glitch-protected
  title: A protected card cannot be the one
  move: {ruleset: hf3, action: glitch, facts: {cards: [{mass: 5, company: cube}, {mass: 2}], chosen: 1}}
  expect: {verdict: illegal, cites: [L2.2]}
- id: hf3-glitch-none
  title: With all protected nothing happens
  move: {ruleset: hf3, action: glitch, facts: {cards: [{company: bernal}, {kind: freighter}, {kind: colonist}], chosen: 0}}
  expect: {verdict: legal, cites: [L2.2], figures: {lost_mass: 0}}
- id: hf3-glitch-opponent
  title: An opponent's human is no help
  move: {ruleset: hf3, action: glitch, facts: {cards: [{company: only-an-opponents-human-or-cube}], chosen: 0}}
  expect: {verdict: illegal, cites: [L2.2]}
- id: hf3-glitch-robot
  title: Nor is a robot
  move: {ruleset: hf3, action: glitch, facts: {robots_emancipated: false, cards: [{company: robot-colonist}], chosen: 0}}
  expect: {verdict: illegal, cites: [L2.2]}
- id: hf3-glitch-robot-emancipated
  title: Until emancipated
  move: {ruleset: hf3, action: glitch, facts: {cards: [{company: robot-colonist}], robots_emancipated: true, chosen: 0}}
  expect: {verdict: legal, cites: [L2.2]}
- id: hf3-glitch-several
  title: Only one card is lost
  move: {ruleset: hf3, action: glitch, facts: {cards: [{mass: 2}, {mass: 2}], chosen: 1, cards_lost: 2}}
  expect: {verdict: illegal, cites: [L2.2]}
- id: hf3-glitch-misstated
  title: The mass lost is checked
  move: {ruleset: hf3, action: glitch, facts: {cards: [{mass: 2}, {mass: 3}], stated_lost_mass: 2}}
  expect: {verdict: illegal, cites: [L2.2]}
- id: hf3-glitch-fog
  title: The Utility Fog passes the loss on
  move: {ruleset: hf3, action: glitch, facts: {cards: [{mass: 5, utility_fog: true}, {mass: 2}], chosen: 2}}
  expect: {verdict: legal, cites: [Q2.11.22]}
- id: hf3-glitch-squid
  title: Squid Turing's roll cancels it
  move: {ruleset: hf3, action: glitch, facts: {cards: [{mass: 5, squid_turing: true}], chosen: 0, squid_roll_made: true}}
  expect: {verdict: legal, cites: [Q2.11.21]}
- id: hf3-glitch-squid-card
  title: Its number is only on the card
  move: {ruleset: hf3, action: glitch, facts: {cards: [{mass: 5, squid_turing: true}], chosen: 0}}
  expect: {verdict: undecidable, cites: [Q2.11.21]}
- id: hf3-glitch-squid-elsewhere
  title: It covers only its own stack
  move: {ruleset: hf3, action: glitch, facts: {cards: [{mass: 5}, {mass: 2, squid_turing: true}], chosen: 0, squid_roll_made: true}}
  expect: {verdict: illegal, cites: [L2.2]}
- id: hf3-glitch-neumann
  title: The Neumann Turings' text is not at hand
  move: {ruleset: hf3, action: glitch, facts: {cards: [{mass: 5}], chosen: 0, neumann_turings: true}}
  expect: {verdict: undecidable, cites: [Q2.11.14]}
- id: hf3-pad-heaviest
  title: The heaviest in LEO or at the Bernal goes
  move: {ruleset: hf3, action: pad-explosion, facts: {bernal_promoted: false, cards: [{mass: 10, kind: bernal, place: with-your-bernal}, {mass: 3, place: with-your-bernal}, {mass: 3, place: leo}, {mass: 7, place: elsewhere}], chosen: 2}}
  expect: {verdict: legal, cites: [L2.3], figures: {lost_mass: 3, cards_at_risk: 2}, says: among ties}
- id: hf3-pad-lighter
  title: Not a lighter one
  move: {ruleset: hf3, action: pad-explosion, facts: {cards: [{mass: 3, place: leo}, {mass: 2, place: leo}], chosen: 2}}
  expect: {verdict: illegal, cites: [L2.3]}
- id: hf3-pad-far
  title: Nor one elsewhere
  move: {ruleset: hf3, action: pad-explosion, facts: {cards: [{mass: 3, place: elsewhere}], chosen: 1}}
  expect: {verdict: illegal, cites: [L2.3]}
- id: hf3-pad-crew
  title: Crew is at risk too
  move: {ruleset: hf3, action: pad-explosion, facts: {bernal_promoted: false, cards: [{kind: crew, place: with-your-bernal}], chosen: 0}}
  expect: {verdict: illegal, cites: [L2.3]}
- id: hf3-pad-promoted
  title: A promoted Bernal protects its space
  move: {ruleset: hf3, action: pad-explosion, facts: {cards: [{place: with-your-bernal}], bernal_promoted: true, chosen: 0}}
  expect: {verdict: legal, cites: [L2.3]}
- id: hf3-pad-ersatz
  title: So does an Ersatz-Bernal
  move: {ruleset: hf3, action: pad-explosion, facts: {cards: [{place: with-your-ersatz-bernal}], chosen: 0}}
  expect: {verdict: legal, cites: [L2.3]}
- id: hf3-pad-elevator
  title: The elevator's far end is at risk
  move: {ruleset: hf3, action: pad-explosion, facts: {cards: [{place: top-of-earths-elevator}], space_elevator: true, chosen: 0}}
  expect: {verdict: illegal, cites: [L2.3, M2.3]}
- id: hf3-pad-fog
  title: The Utility Fog protects
  move: {ruleset: hf3, action: pad-explosion, facts: {cards: [{place: leo, utility_fog: true}], chosen: 0}}
  expect: {verdict: legal, cites: [Q2.11.22]}
- id: hf3-pad-several
  title: Only one card is lost
  move: {ruleset: hf3, action: pad-explosion, facts: {cards: [{mass: 2, place: leo}], cards_lost: 2}}
  expect: {verdict: illegal, cites: [L2.3]}
- id: hf3-pad-misstated
  title: The mass lost is checked
  move: {ruleset: hf3, action: pad-explosion, facts: {cards: [{mass: 2, place: leo}], stated_lost_mass: 3}}
  expect: {verdict: illegal, cites: [L2.3]}
- id: hf3-pad-mobile-factory
  title: The book is at odds over Mobile Factories
  move: {ruleset: hf3, action: pad-explosion, facts: {cards: [{kind: mobile-factory, place: leo}], chosen: 0}}
  expect: {verdict: undecidable, cites: [L2.3]}
- id: hf3-flare-lost
  title: The zone's modifier is added
  move: {ruleset: hf3, action: solar-flare, facts: {roll: 3, solar_modifier: 2, rad_hardness: 4}}
  expect: {verdict: legal, cites: [L2.4], figures: {result: 5, decommissioned: true, flare_odds: 2/3}, says: is lost}
- id: hf3-flare-tie
  title: A tie is safe
  move: {ruleset: hf3, action: solar-flare, facts: {roll: 5, solar_modifier: -1, rad_hardness: 4, stated_decommissioned: true}}
  expect: {verdict: illegal, cites: [L2.4]}
- id: hf3-flare-no-red-penalty
  title: The red section adds nothing
  move: {ruleset: hf3, action: solar-flare, facts: {roll: 3, solar_modifier: 0, stated_result: 5}}
  expect: {verdict: illegal, cites: [L2.4]}
- id: hf3-flare-modifier
  title: It turns on the modifier
  move: {ruleset: hf3, action: solar-flare, facts: {roll: 4, rad_hardness: 4}}
  expect: {verdict: needs-facts, cites: [L2.4], asks: solar_modifier}
- id: hf3-flare-neptune
  title: Neptune's modifier is known
  move: {ruleset: hf3, action: solar-flare, facts: {roll: 6, zone: neptune, rad_hardness: 0}}
  expect: {verdict: legal, cites: [B10], figures: {result: 0, decommissioned: false}}
- id: hf3-flare-one-roll
  title: One roll serves for all
  move: {ruleset: hf3, action: solar-flare, facts: {own_roll: true}}
  expect: {verdict: illegal, cites: [L2.4]}
- id: hf3-flare-fft
  title: An FFT has rad-hardness 8
  move: {ruleset: hf3, action: solar-flare, facts: {card: fft, roll: 6, solar_modifier: 2}}
  expect: {verdict: legal, cites: [B7], figures: {decommissioned: false}, says: "The result is 8 against rad-hardness 8, so the card is safe"}
- id: hf3-flare-babbage
  title: The Babbage Halbonaut has 6
  move: {ruleset: hf3, action: solar-flare, facts: {card: babbage-halbonaut, roll: 6, solar_modifier: 1}}
  expect: {verdict: legal, cites: [Q2.11.2], figures: {decommissioned: true}}
- id: hf3-flare-bernal
  title: A Bernal is immune
  move: {ruleset: hf3, action: solar-flare, facts: {card: bernal, stated_decommissioned: true}}
  expect: {verdict: illegal, cites: [C3.3]}
- id: hf3-flare-shield
  title: A promoted Bernal shields
  move: {ruleset: hf3, action: solar-flare, facts: {promoted_bernal_here: you, stated_decommissioned: false}}
  expect: {verdict: legal, cites: [L2.4.1]}
- id: hf3-flare-shield-opponent
  title: But not an opponent's cards
  move: {ruleset: hf3, action: solar-flare, facts: {promoted_bernal_here: opponent, roll: 6, solar_modifier: 0, rad_hardness: 3, stated_decommissioned: false}}
  expect: {verdict: illegal, cites: [L2.4, L2.4.1]}
- id: hf3-flare-shield-radiator
  title: Nor its own radiator
  move: {ruleset: hf3, action: solar-flare, facts: {promoted_bernal_here: you, card: radiator, in_use: true, roll: 6, solar_modifier: 0, rad_hardness: 3}}
  expect: {verdict: legal, cites: [K5.6.2], figures: {decommissioned: true}}
- id: hf3-flare-heavy
  title: A heavy radiator flips
  move: {ruleset: hf3, action: solar-flare, facts: {card: radiator, heavy: true, roll: 6, solar_modifier: 0, rad_hardness: 3}}
  expect: {verdict: legal, cites: [C3.7], figures: {decommissioned: false}}
- id: hf3-flare-heo
  title: HEO is safe
  move: {ruleset: hf3, action: solar-flare, facts: {place: heo-next-to-leo, stated_decommissioned: false}}
  expect: {verdict: legal, cites: [L2.4.2]}
- id: hf3-flare-belt
  title: A radiation hazard is safe
  move: {ruleset: hf3, action: solar-flare, facts: {place: radiation-hazard, stated_decommissioned: false}}
  expect: {verdict: legal, cites: [L2.4.3]}
- id: hf3-flare-sol
  title: Except around Sol
  move: {ruleset: hf3, action: solar-flare, facts: {place: radiation-hazard-around-sol, roll: 3, solar_modifier: 2, rad_hardness: 4, stated_decommissioned: false}}
  expect: {verdict: illegal, cites: [L2.4.3]}
- id: hf3-flare-site
  title: A site is safe
  move: {ruleset: hf3, action: solar-flare, facts: {place: site, stated_decommissioned: true}}
  expect: {verdict: illegal, cites: [L2.4.4]}
- id: hf3-cuts-one
  title: One card goes
  move: {ruleset: hf3, action: budget-cuts, facts: {hand_size: 1}}
  expect: {verdict: legal, cites: [L2.6], figures: {discards: 1}, says: Each player puts}
- id: hf3-cuts-none
  title: It cannot be refused
  move: {ruleset: hf3, action: budget-cuts, facts: {hand_size: 2, cards: 0}}
  expect: {verdict: illegal, cites: [L2.6]}
- id: hf3-cuts-empty
  title: Unless the hand holds only the Crew
  move: {ruleset: hf3, action: budget-cuts, facts: {hand_size: 0, cards: 0, card: crew}}
  expect: {verdict: legal, cites: [L2.6]}
- id: hf3-cuts-crew
  title: Which is never discarded
  move: {ruleset: hf3, action: budget-cuts, facts: {card: crew}}
  expect: {verdict: illegal, cites: [L2.6]}
- id: hf3-cuts-picked
  title: The owner picks
  move: {ruleset: hf3, action: budget-cuts, facts: {own_choice: false}}
  expect: {verdict: illegal, cites: [L2.6]}
- id: hf3-cuts-in-play
  title: It comes from hand
  move: {ruleset: hf3, action: budget-cuts, facts: {from_hand: false}}
  expect: {verdict: illegal, cites: [L2.6]}
- id: hf3-cuts-malcolm
  title: Malcolm's text is not at hand
  move: {ruleset: hf3, action: budget-cuts, facts: {hand_size: 2, cards: 0, malcolm: true}}
  expect: {verdict: undecidable, cites: [Q2.11.13]}
- id: hf3-104
  title: Malcolm and Budget Cuts
  move: {ruleset: hf3, action: budget-cuts, facts: {hand_size: 2, cards: 0, malcolm: true}}
  expect: {verdict: undecidable, cites: [Q2.11.13]}
- id: hf3-flare-heavy-unharmed
  title: Nor in a flare
  move: {ruleset: hf3, action: solar-flare, facts: {roll: 6, solar_modifier: 0, rad_hardness: 1, card: radiator, heavy: true, stated_hit: false}}
  expect: {verdict: illegal, cites: [L2.4]}
- id: hf3-flare-zone-only
  title: The book does not give the Mars zone's modifier
  move: {ruleset: hf3, action: solar-flare, facts: {roll: 4, zone: mars, rad_hardness: 3}}
  expect: {verdict: undecidable, cites: [L2.4], asks: solar_modifier}
- id: hf3-pad-asks-promotion
  title: Cards at the Bernal turn on its promotion
  move: {ruleset: hf3, action: pad-explosion, facts: {cards: [{mass: 3, place: with-your-bernal}], chosen: 0}}
  expect: {verdict: needs-facts, cites: [L2.3], asks: bernal_promoted}
- id: hf3-glitch-says-loss
  title: The ruling names the mass at risk
  move: {ruleset: hf3, action: glitch, facts: {cards: [{mass: 3}, {mass: 5, company: crew}]}}
  expect: {verdict: legal, cites: [L2.2], says: has mass 3}
- id: hf3-r1-33
  title: A Bernal does not shield the radiator that cools it
  move:
    ruleset: hf3
    action: solar-flare
    facts: {roll: 5, solar_modifier: -1, rad_hardness: 2, card: radiator, heavy: false,
      promoted_bernal_here: you, in_use: true, stated_decommissioned: false}
  expect: {verdict: illegal, cites: [L2.4.1|K5.6.2|C3.4], figures: {result: 4}}
- id: hf3-r2-16
  title: The radiation hazards around Sol give no shelter from a flare
  move:
    ruleset: hf3
    action: solar-flare
    facts: {roll: 5, solar_modifier: 2, zone: mercury, place: radiation-hazard-around-sol, rad_hardness: 3, promoted_bernal_here: nobody, stated_decommissioned: false}
  expect: {verdict: illegal, cites: [L2.4, L2.4.3]}
- id: hf3-r2-17
  title: A Glitch takes the heaviest unguarded card
  move:
    ruleset: hf3
    action: glitch
    facts: {cards: [{company: cube, mass: 6}, {company: nothing, mass: 4}, {company: nothing, mass: 2}], chosen: 3}
  expect: {verdict: illegal, cites: [L2.2]}
- id: hf3-r3-28
  title: A promoted Bernal in LEO shelters the pad
  move:
    ruleset: hf3
    action: pad-explosion
    facts: {bernal_promoted: true, cards: [{place: with-your-bernal}], chosen: 0}
  expect: {verdict: legal, cites: [L2.3]}
- id: hf3-setup-flare-radiator
  title: No radiator meets a flare without supports
  move:
    ruleset: hf3
    action: solar-flare
    without: [support]
    facts: {card: radiator, place: site}
  expect: {verdict: illegal, cites: [R1]}
- id: hf3-event-roll-assumed-wrong
  title: Rolling an event is called illegal unasked
  move: {ruleset: hf3, action: advance-sunspot, facts: {last_player: true, rolls_event: true}}
  expect: {verdict: needs-facts, cites: [L2]}
- id: hf3-flare-radiator-in-use
  title: A radiator in use is outside the shield in a flare too
  move: {ruleset: hf3, action: solar-flare, facts: {roll: 6, solar_modifier: 0, rad_hardness: 1, promoted_bernal_here: you, in_use: true, heavy: true, stated_hit: false}}
  expect: {verdict: illegal, cites: [L2.4.1]}
- id: hf3-glitch-no-colonists
  title: No Colonist guards against a Glitch without their module
  move: {ruleset: hf3, action: glitch, without: [colonist], facts: {cards: [{mass: 3, company: colonist}], chosen: 0}}
  expect: {verdict: illegal, cites: [R4]}
- id: hf3-pad-no-bernal
  title: No Bernal shelters a card without its module
  move: {ruleset: hf3, action: pad-explosion, without: [bernal], facts: {cards: [{mass: 3, place: with-your-ersatz-bernal}], chosen: 0}}
  expect: {verdict: illegal, cites: [R3]}
- id: hf3-pad-elevator-asks
  title: A card at the elevator's top asks who owns it
  move: {ruleset: hf3, action: pad-explosion, facts: {cards: [{mass: 3, place: top-of-earths-elevator}], chosen: 0}}
  expect: {verdict: needs-facts, cites: [M2.3], asks: space_elevator}
- id: hf3-kreutz-asks-season
  title: Staying on the Kreutz asks for the season
  move: {ruleset: hf3, action: advance-sunspot, facts: {last_player: true, stays_on_kreutz: true}}
  expect: {verdict: needs-facts, cites: [Q1.4], asks: leaves_yellow}
- id: hf3-squid-turing-does-not-pass-the-loss-on
  title: Squid Turing does not pass the loss on
  move: {ruleset: hf3, action: glitch, facts: {cards: [{mass: 5, squid_turing: true}, {mass: 2}], squid_roll_made: true, chosen: 2}}
  expect: {verdict: illegal, cites: [L2.2]}
