# Model-written cases from the book.
- id: hf3-industrialize-on-your-claim-with-shared
  title: On your claim with a shared support
  move: {ruleset: hf3, action: industrialize, facts: {claim: you, shared_support: true, factories: 1, spectral_type: V}}
  expect: {verdict: legal, cites: [I10, K3.3], figures: {track: 8, factory_type: V}, says: A robonaut and a refinery}
- id: hf3-industrialize-on-another-claim
  title: On another's claim
  move: {ruleset: hf3, action: industrialize, facts: {claim: opponent}}
  expect: {verdict: illegal, cites: [I10]}
- id: hf3-industrialize-with-no-refinery
  title: With no refinery
  move: {ruleset: hf3, action: industrialize, facts: {refinery: false}}
  expect: {verdict: illegal, cites: [I10]}
- id: hf3-industrialize-with-no-reactor
  title: With no reactor
  move: {ruleset: hf3, action: industrialize, facts: {missing_support: reactor}}
  expect: {verdict: illegal, cites: [I10]}
- id: hf3-industrialize-with-no-radiator
  title: With no radiator
  move: {ruleset: hf3, action: industrialize, facts: {claim: you, missing_support: cooling}}
  expect: {verdict: legal, cites: [I10.4, K5.4.2], says: Industrializing needs no radiator and no}
- id: hf3-industrialize-keeping-radiator
  title: Keeping the radiator
  move: {ruleset: hf3, action: industrialize, facts: {claim: you, keeps_radiators: true}}
  expect: {verdict: legal, cites: [I10.4]}
- id: hf3-industrialize-keeping-generator
  title: Keeping the generator
  move: {ruleset: hf3, action: industrialize, facts: {keeps_supports: true}}
  expect: {verdict: illegal, cites: [I10]}
- id: hf3-industrialize-ilmenite-needs-no-generator
  title: Ilmenite needs no generator
  move: {ruleset: hf3, action: industrialize, facts: {claim: you, missing_support: generator, generator_waived: true}}
  expect: {verdict: legal, cites: [Q2.5.3], says: With this refinery the robonaut needs}
- id: hf3-industrialize-femtochemistry-with-one-robonaut
  title: Femtochemistry with one robonaut
  move: {ruleset: hf3, action: industrialize, facts: {femtochemistry: true, robonauts: 1}}
  expect: {verdict: illegal, cites: [Q2.5.2]}
- id: hf3-industrialize-femtochemistry-with-two-robonauts
  title: Femtochemistry with two robonauts
  move: {ruleset: hf3, action: industrialize, facts: {claim: you, femtochemistry: true, robonauts: 2}}
  expect: {verdict: legal, cites: [I10]}
- id: hf3-industrialize-magnetoshell-as-support
  title: Magnetoshell as a support
  move: {ruleset: hf3, action: industrialize, facts: {odd_support: magnetoshell-plasma-parachute}}
  expect: {verdict: illegal, cites: [Q2.6.1]}
- id: hf3-industrialize-metallic-hydrogen-as-support
  title: Metallic Hydrogen as a support
  move: {ruleset: hf3, action: industrialize, facts: {odd_support: metallic-hydrogen}}
  expect: {verdict: illegal, cites: [Q2.7.1]}
- id: hf3-industrialize-second-factory-on-site
  title: A second factory on the site
  move: {ruleset: hf3, action: industrialize, facts: {factory_on_claim: true}}
  expect: {verdict: illegal, cites: [I10.1]}
- id: hf3-industrialize-mobile-factory-beside-first
  title: A Mobile Factory beside the first
  move: {ruleset: hf3, action: industrialize, facts: {claim: you, factory_on_claim: true, freighter_promoted: true, factories: 1}}
  expect: {verdict: legal, cites: [I10.8.2], figures: {track: 10}, says: With a promoted Freighter you may}
- id: hf3-industrialize-letter-site
  title: The letter is the site's
  move: {ruleset: hf3, action: industrialize, facts: {spectral_type: C, stated_factory_type: M}}
  expect: {verdict: illegal, cites: [I10.2]}
- id: hf3-industrialize-third-factory-makes-6
  title: The third factory makes 6
  move: {ruleset: hf3, action: industrialize, facts: {factories: 2, stated_track: 8}}
  expect: {verdict: illegal, cites: [I10.3], figures: {track: 6}}
- id: hf3-industrialize-fixed-cube-cannot-reused
  title: A fixed cube cannot be reused
  move: {ruleset: hf3, action: industrialize, facts: {cube: small-cube-from-map}}
  expect: {verdict: illegal, cites: [I10.6]}
- id: hf3-industrialize-mobile-cube-can-reused
  title: A mobile cube can be reused
  move: {ruleset: hf3, action: industrialize, facts: {claim: you, cube: small-cube-from-map, freighter_promoted: true}}
  expect: {verdict: legal, cites: [I10.6], says: You may free your large cube}
- id: hf3-industrialize-human-support-just-spent
  title: A human support is just spent
  move: {ruleset: hf3, action: industrialize, facts: {claim: you, human_support: true}}
  expect: {verdict: illegal, cites: [I10.7], remedy: {founds_colony: true}}
- id: hf3-industrialize-human-support-founds-colony
  title: A human support founds a colony
  move: {ruleset: hf3, action: industrialize, facts: {claim: you, human_support: true, founds_colony: true}}
  expect: {verdict: legal, cites: [G5, I10.7, I10.5], says: A Colonist may be spent as}
- id: hf3-industrialize-colony-with-no-dome
  title: A colony with no dome
  move: {ruleset: hf3, action: industrialize, facts: {founds_colony: true, dome_in_supply: false}}
  expect: {verdict: illegal, cites: [G5]}
- id: hf3-industrialize-at-bernal-in-starting-orbit
  title: At a Bernal in its starting orbit
  move: {ruleset: hf3, action: industrialize, facts: {place: bernal, freighter_promoted: true}}
  expect: {verdict: legal, cites: [I10.8.3]}
- id: hf3-industrialize-at-bernal-adrift
  title: At a Bernal adrift
  move: {ruleset: hf3, action: industrialize, facts: {place: bernal, freighter_promoted: true, bernal_at_home: false, has_dirtside: false}}
  expect: {verdict: illegal, cites: [I10.8.3]}
- id: hf3-industrialize-at-bernal-with-no-promoted
  title: At a Bernal with no promoted Freighter
  move: {ruleset: hf3, action: industrialize, facts: {place: bernal, freighter_promoted: false}}
  expect: {verdict: illegal, cites: [I10.8.3]}
- id: hf3-park-mobile-factory-not-without-module
  title: Not without the module
  move: {ruleset: hf3, action: park-mobile-factory, without: [freighter], facts: {}}
  expect: {verdict: illegal, cites: [R2]}
- id: hf3-park-mobile-factory-onto-your-claim
  title: Onto your claim
  move: {ruleset: hf3, action: park-mobile-factory, facts: {claim: you, factories: 0}}
  expect: {verdict: legal, cites: [I10.8.1], figures: {track: 10}, says: A Mobile Factory is an Industrialized}
- id: hf3-park-mobile-factory-off-only-claim
  title: Off the only claim
  move: {ruleset: hf3, action: park-mobile-factory, facts: {claim: you, leaving: true, factories: 1}}
  expect: {verdict: legal, cites: [I10.3], figures: {track: 0}}
- id: hf3-park-mobile-factory-onto-another-claim
  title: Onto another's claim
  move: {ruleset: hf3, action: park-mobile-factory, facts: {claim: opponent}}
  expect: {verdict: illegal, cites: [I10.8.1]}
- id: hf3-park-mobile-factory-onto-taken-claim
  title: Onto a taken claim
  move: {ruleset: hf3, action: park-mobile-factory, facts: {factory_on_claim: true}}
  expect: {verdict: illegal, cites: [I10.1]}
- id: hf3-park-mobile-factory-with-no-promoted-freighter
  title: With no promoted Freighter
  move: {ruleset: hf3, action: park-mobile-factory, facts: {freighter_promoted: false}}
  expect: {verdict: illegal, cites: [I10.8]}
- id: hf3-et-produce-matching-radiator-that-flies-at
  title: A matching radiator that flies at once
  move: {ruleset: hf3, action: et-produce, facts: {spectral_type: M, site: {spectral_type: M}, card: radiator, moves_this_turn: true, factory: you}}
  expect: {verdict: legal, cites: [I11, I11.1, I11.3, I11.8], says: Your factory makes one hand card}
- id: hf3-et-produce-another-letter
  title: Another letter
  move: {ruleset: hf3, action: et-produce, facts: {spectral_type: C, site: {spectral_type: M}, factory: you}}
  expect: {verdict: illegal, cites: [I11.1]}
- id: hf3-et-produce-cube-off-claim
  title: A cube off its claim
  move: {ruleset: hf3, action: et-produce, facts: {factory: nobody}}
  expect: {verdict: illegal, cites: [I11, B14]}
- id: hf3-et-produce-two-cards-at-once
  title: Two cards at once
  move: {ruleset: hf3, action: et-produce, facts: {cards_made: 2, factory: you}}
  expect: {verdict: illegal, cites: [I11]}
- id: hf3-et-produce-human-colonist
  title: A human Colonist
  move: {ruleset: hf3, action: et-produce, facts: {card: colonist, factory: you}}
  expect: {verdict: illegal, cites: [I11.2]}
- id: hf3-et-produce-robot-beside-convicts
  title: A robot beside the Convicts
  move: {ruleset: hf3, action: et-produce, facts: {same_letter: true, card: robot-colonist, botany_bay: true, factory: you}}
  expect: {verdict: legal, cites: [I11.2, Q2.11.4]}
- id: hf3-et-produce-reactor-under-anti-nuke
  title: A reactor under Anti-Nuke
  move: {ruleset: hf3, action: et-produce, facts: {same_letter: true, card: reactor, politics: anti-nuke, factory: you}}
  expect: {verdict: legal, cites: [I7.8]}
- id: hf3-et-produce-at-bernal
  title: At the Bernal
  move: {ruleset: hf3, action: et-produce, facts: {same_letter: true, at_bernal: true, between: crash-hazard, factory: you}}
  expect: {verdict: legal, cites: [I11.4], says: A card made at a Dirtside}
- id: hf3-et-produce-at-opponent-factory-in-war
  title: At an opponent's factory in War
  move: {ruleset: hf3, action: et-produce, facts: {factory: opponent, politics: war}}
  expect: {verdict: illegal, cites: [I11.5]}
- id: hf3-et-produce-first-freighter
  title: A first Freighter
  move: {ruleset: hf3, action: et-produce, facts: {same_letter: true, card: freighter, factory: you}}
  expect: {verdict: legal, cites: [I11.6]}
- id: hf3-et-produce-second-freighter
  title: A second Freighter
  move: {ruleset: hf3, action: et-produce, facts: {card: freighter, freighter_in_play: true, factory: you}}
  expect: {verdict: illegal, cites: [I11.6]}
- id: hf3-et-produce-cube-with-no-freighter-card
  title: A cube with no Freighter card
  move: {ruleset: hf3, action: et-produce, facts: {with_large_cube: true, factory: you}}
  expect: {verdict: illegal, cites: [I11.6]}
- id: hf3-et-produce-basic-freighter
  title: A basic freighter
  move: {ruleset: hf3, action: et-produce, without: [freighter], facts: {same_letter: true, with_large_cube: true, factory: you}}
  expect: {verdict: legal, cites: [R2.1]}
- id: hf3-et-produce-basic-freighter-whose-cube-in
  title: A basic freighter whose cube is in use
  move: {ruleset: hf3, action: et-produce, without: [freighter], facts: {with_large_cube: true, large_cube_on_map: true, factory: you}}
  expect: {verdict: illegal, cites: [R2.1]}
- id: hf3-et-produce-second-gw-thruster
  title: A second GW Thruster
  move: {ruleset: hf3, action: et-produce, facts: {card: gw-thruster, gw_thruster_in_play: true, factory: you}}
  expect: {verdict: illegal, cites: [I11.7, I13.1.3]}
- id: hf3-et-produce-beam-rider-at-push-factory
  title: The Beam-Rider at a push factory
  move: {ruleset: hf3, action: et-produce, facts: {factory: you, beam_rider: true, push_factory: true}}
  expect: {verdict: legal, cites: [Q2.10.3], says: The Beam-Rider has no letter}
- id: hf3-et-produce-beam-rider-elsewhere
  title: The Beam-Rider elsewhere
  move: {ruleset: hf3, action: et-produce, facts: {beam_rider: true, push_factory: false}}
  expect: {verdict: illegal, cites: [Q2.10.3]}
- id: hf3-digital-swap-equal-mass-at-mobile-factory
  title: Equal mass at a Mobile Factory
  move: {ruleset: hf3, action: digital-swap, facts: {product: {spectral_type: V, kind: radiator, mass: 3}, spent: [{spectral_type: V, mass: 1}, {spectral_type: V, mass: 2}], cube: mobile-factory, moves_this_turn: true, freighter_type: V}}
  expect: {verdict: legal, cites: [I12, I12.2, I12.1, I12.5, I12.8], figures: {mass_paid: 3}, says: Mass 3 is spent}
- id: hf3-digital-swap-too-little-mass
  title: Too little mass
  move: {ruleset: hf3, action: digital-swap, facts: {product: {mass: 4}, spent: [{mass: 3}]}}
  expect: {verdict: illegal, cites: [I12.2]}
- id: hf3-digital-swap-two-cards-from-surplus
  title: Two cards from the surplus
  move: {ruleset: hf3, action: digital-swap, facts: {cards_made: 2}}
  expect: {verdict: illegal, cites: [I12.2]}
- id: hf3-digital-swap-heavy-radiator-pays-difference
  title: A heavy radiator pays the difference
  move: {ruleset: hf3, action: digital-swap, facts: {product: {mass: 3}, spent: [{kind: radiator, mass: 3, light_mass: 1}]}}
  expect: {verdict: illegal, cites: [I12.2, I12.4, C3.7], figures: {mass_paid: 2}}
- id: hf3-digital-swap-heavy-radiator-spent-twice
  title: A heavy radiator spent twice
  move: {ruleset: hf3, action: digital-swap, facts: {product: {spectral_type: V, mass: 3}, spent: [{spectral_type: V, kind: radiator, mass: 3, light_mass: 1, spent_twice: true}], freighter_type: V}}
  expect: {verdict: legal, cites: [I12.2]}
- id: hf3-digital-swap-purple-side-up
  title: Purple side up
  move: {ruleset: hf3, action: digital-swap, facts: {side: purple}}
  expect: {verdict: illegal, cites: [I12]}
- id: hf3-digital-swap-fresh-swap-pays-for-another
  title: A fresh swap pays for another
  move: {ruleset: hf3, action: digital-swap, facts: {spent: [{just_swapped_in: true}]}}
  expect: {verdict: illegal, cites: [I12]}
- id: hf3-digital-swap-at-fixed-factory
  title: At a fixed factory
  move: {ruleset: hf3, action: digital-swap, facts: {cube: factory-with-no-promoted-freighter}}
  expect: {verdict: illegal, cites: [I12.1]}
- id: hf3-digital-swap-freighter-letter-differs
  title: The Freighter's letter differs
  move: {ruleset: hf3, action: digital-swap, facts: {freighter_type: S, product: {spectral_type: M}, spent: [{spectral_type: M}]}}
  expect: {verdict: illegal, cites: [I12.3]}
- id: hf3-digital-swap-all-letters-agree
  title: All letters agree
  move: {ruleset: hf3, action: digital-swap, facts: {freighter_type: M, product: {spectral_type: M, mass: 1}, spent: [{spectral_type: M, mass: 1}]}}
  expect: {verdict: legal, cites: [I12.3], says: Mass 1 is spent}
- id: hf3-digital-swap-isotope-as-payment
  title: Isotope as payment
  move: {ruleset: hf3, action: digital-swap, facts: {spent: [fft]}}
  expect: {verdict: illegal, cites: [I12.3]}
- id: hf3-digital-swap-beam-rider-cannot-swap
  title: The Beam-Rider cannot swap
  move: {ruleset: hf3, action: digital-swap, facts: {freighter_type: none}}
  expect: {verdict: illegal, cites: [Q2.10.3]}
- id: hf3-digital-swap-freighter-card-as-payment
  title: The Freighter card as payment
  move: {ruleset: hf3, action: digital-swap, facts: {spent: [freighter]}}
  expect: {verdict: illegal, cites: [I12.4]}
- id: hf3-digital-swap-emancipated-robot-as-payment
  title: An emancipated robot as payment
  move: {ruleset: hf3, action: digital-swap, facts: {spent: [robot-colonist], robots_emancipated: true}}
  expect: {verdict: illegal, cites: [I12.4]}
- id: hf3-digital-swap-freighter-as-product
  title: A Freighter as the product
  move: {ruleset: hf3, action: digital-swap, facts: {product: freighter}}
  expect: {verdict: illegal, cites: [I12.6]}
- id: hf3-digital-swap-second-gw-thruster
  title: A second GW Thruster
  move: {ruleset: hf3, action: digital-swap, facts: {product: gw-thruster, spent: [thruster], gw_thruster_in_play: true}}
  expect: {verdict: illegal, cites: [I12.7]}
- id: hf3-digital-swap-no-swaps-without-module
  title: No swaps without the module
  move: {ruleset: hf3, action: digital-swap, without: [freighter], facts: {}}
  expect: {verdict: illegal, cites: [R2]}
- id: hf3-industrialize-bernal-module-off
  title: No Bernal builds without its module
  move: {ruleset: hf3, action: industrialize, without: [bernal], facts: {place: bernal,
    freighter_promoted: true}}
  expect: {verdict: illegal, cites: [R3]}
- id: hf3-swap-card-not-in-hand
  title: A swap makes a card from your hand
  move: {ruleset: hf3, action: digital-swap, facts: {from_hand: false}}
  expect: {verdict: illegal, cites: [I12]}
- id: hf3-grounds-roaming-builder
  title: A roaming Bernal needs a Dirtside to build
  move: {ruleset: hf3, action: industrialize, facts: {place: bernal, freighter_promoted: true, bernal_at_home: false}}
  expect: {verdict: needs-facts, cites: [I10.8.3], asks: has_dirtside}
- id: hf3-grounds-builder-freighter
  title: Building at a Bernal asks about the Freighter
  move: {ruleset: hf3, action: industrialize, facts: {place: bernal}}
  expect: {verdict: needs-facts, cites: [I10.8.3], asks: freighter_promoted}
- id: hf3-grounds-comet-product
  title: A comet's product asks where the Bernal is
  move: {ruleset: hf3, action: et-produce, facts: {same_letter: true, factory: you, at_bernal: true, synodic_comet: true}}
  expect: {verdict: needs-facts, cites: [B4], asks: between}
- id: hf3-033
  title: The generator is kept
  move: {ruleset: hf3, action: industrialize, facts: {player: green, claim: you, missing_support: cooling, shared_support: true, keeps_supports: true}}
  expect: {verdict: illegal, cites: [I10]}
- id: hf3-034
  title: Whose claim is it
  move: {ruleset: hf3, action: industrialize, facts: {player: white, crew_specialties: [engineering]}}
  expect: {verdict: needs-facts, cites: [I10], asks: claim}
- id: hf3-035
  title: Delivered to a Bernal in a radiation belt
  move: {ruleset: hf3, action: et-produce, facts: {player: orange, spectral_type: S, site: {spectral_type: S}, at_bernal: true, between: nothing, crew_specialties: [engineering], factory: you}}
  expect: {verdict: legal, cites: [I11.4]}
- id: hf3-038
  title: A turned radiator pays its part
  move: {ruleset: hf3, action: digital-swap, facts: {player: green, freighter_type: S, product: {kind: robonaut, mass: 3, spectral_type: S}, spent: [{kind: radiator, mass: 3, light_mass: 1, spectral_type: S}, {kind: generator, mass: 1, spectral_type: S}], crew_specialties: [engineering]}}
  expect: {verdict: legal, cites: ["I12.2|I12", "I12.4|C3.7|K5.6.1.1"], figures: {mass_paid: 3}}
- id: hf3-r1-05
  title: A flipped radiator pays the difference of its masses
  move:
    ruleset: hf3
    action: digital-swap
    facts: {player: white, freighter_type: M, product: {kind: thruster, mass: 4, spectral_type: M},
      spent: [{kind: robonaut, mass: 2, spectral_type: M}, {kind: radiator, mass: 3, light_mass: 1,
      spectral_type: M}]}
  expect: {verdict: legal, cites: [I12.2, I12.4|C3.7|K5.6.1.1], figures: {mass_paid: 4}}
- id: hf3-r1-13
  title: No cooling is needed, and the human support founds a colony
  move:
    ruleset: hf3
    action: industrialize
    facts: {player: white, claim: you, shared_support: true, missing_support: cooling,
      human_support: true, founds_colony: true, dome_in_supply: true}
  expect: {verdict: legal, cites: [I10.4|K5.4.2, I10.7|G5]}
- id: hf3-r1-19
  title: A hijacked factory cannot ET Produce
  move:
    ruleset: hf3
    action: et-produce
    facts: {player: red, politics: anarchy, card: robonaut, spectral_type: V, site: {spectral_type: V},
      factory: opponent}
  expect: {verdict: illegal, cites: [I11.5|B6]}
- id: hf3-r2-06
  title: No Digital Swap without Freighters
  move:
    ruleset: hf3
    action: digital-swap
    without: [freighter]
    facts: {player: orange, product: {kind: thruster, mass: 3, spectral_type: M}, spent: [{mass: 2, spectral_type: M}, {mass: 2, spectral_type: M}]}
  expect: {verdict: illegal, cites: [R2]}
- id: hf3-r2-25
  title: Metallic Hydrogen cannot industrialize
  move:
    ruleset: hf3
    action: industrialize
    facts: {player: orange, claim: you, factory_on_claim: false, odd_support: metallic-hydrogen}
  expect: {verdict: illegal, cites: [Q2.7.1]}
- id: hf3-r2-26
  title: The Beam-Rider is built on Io
  move:
    ruleset: hf3
    action: et-produce
    facts: {player: red, factory: you, site: {spectral_type: M}, card: freighter, beam_rider: true, push_factory: true, freighter_in_play: false, large_cube_on_map: false}
  expect: {verdict: legal, cites: [Q2.10.3]}
- id: hf3-r3-21
  title: A roaming Bernal with no Dirtside builds no cube
  move:
    ruleset: hf3
    action: industrialize
    facts: {place: bernal, freighter_promoted: true, bernal_at_home: false, has_dirtside: false}
  expect: {verdict: illegal, cites: [I10.8.3]}
- id: hf3-r3-22
  title: A swapped card is not swapped again that turn
  move:
    ruleset: hf3
    action: digital-swap
    facts: {freighter_type: V, product: {mass: 3, spectral_type: V}, spent: [{mass: 4, spectral_type: V,
      just_swapped_in: true}], performer: colonist, colonist_specialties: [engineering]}
  expect: {verdict: illegal, cites: [I12]}
- id: hf3-r3-37
  title: ET Production asks for the card's letter
  move:
    ruleset: hf3
    action: et-produce
    facts: {card: refinery, factory: you, site: {spectral_type: C}}
  expect: {verdict: needs-facts, cites: [I11.1]}
- id: hf3-setup-odd-reactor
  title: No reactor is spent without supports
  move:
    ruleset: hf3
    action: industrialize
    without: [support]
    facts: {claim: you, odd_support: metallic-hydrogen}
  expect: {verdict: illegal, cites: [R1]}
- id: hf3-produce-named-site
  title: A site's name suggests its letter for production
  move: {ruleset: hf3, action: et-produce, facts: {factory: you, spectral_type: S, site: {name: Ariadne}}}
  expect: {verdict: undecidable, cites: [B21]}
- id: hf3-produce-letters-beat-total
  title: The letters beat a claim that they match
  move: {ruleset: hf3, action: et-produce, facts: {factory: you, same_letter: true, spectral_type: C, site: {spectral_type: M}}}
  expect: {verdict: illegal, cites: [I11.1]}
- id: hf3-industrialize-named-site
  title: A site's name suggests the factory's letter
  move: {ruleset: hf3, action: industrialize, facts: {claim: you, site: {name: Ariadne}, stated_factory_type: S}}
  expect: {verdict: undecidable, cites: [B21]}
- id: hf3-industrialize-femto-asks
  title: Femtochemistry asks for the robonauts
  move: {ruleset: hf3, action: industrialize, facts: {claim: you, femtochemistry: true}}
  expect: {verdict: needs-facts, cites: [Q2.5.2], asks: robonauts}
- id: hf3-park-leaves-with-colony
  title: A colony holds a Mobile Factory on its claim
  move: {ruleset: hf3, action: park-mobile-factory, facts: {claim: you, leaving: true, colony_on_factory: true}}
  expect: {verdict: illegal, cites: [H1.5]}
- id: hf3-industrialize-no-ersatz
  title: No Ersatz-Bernal, no factory there
  move: {ruleset: hf3, action: industrialize, facts: {place: ersatz-bernal, freighter_promoted: true, ersatz_bernal: false}}
  expect: {verdict: illegal, cites: [I10.8.3]}
- id: hf3-no-factory-on-luna
  title: No factory on Luna
  move: {ruleset: hf3, action: industrialize, facts: {claim: you, site: {name: Aristarchus plateau}}}
  expect: {verdict: illegal, cites: [A2]}
- id: hf3-a-named-comet-delivers-nothing-to-orbit
  title: A named comet delivers nothing to orbit
  move: {ruleset: hf3, action: et-produce, facts: {factory: you, same_letter: true, at_bernal: true, between: nothing, site: {name: Hermes A}}}
  expect: {verdict: illegal, cites: [L1.1.1]}
- id: hf3-ceres-makes-no-beam-rider
  title: Ceres makes no Beam-Rider
  move: {ruleset: hf3, action: et-produce, facts: {factory: you, beam_rider: true, site: {name: Ceres}}}
  expect: {verdict: illegal, cites: [Q2.10.3]}
- id: hf3-io-by-name-makes-the-beam-rider
  title: Io by name makes the Beam-Rider
  move: {ruleset: hf3, action: et-produce, facts: {factory: you, beam_rider: true, site: {name: 'Io: Loki Patera'}}}
  expect: {verdict: legal, cites: [Q2.10.3]}
- id: hf3-luna-has-no-claim-to-park-on
  title: Luna has no claim to park on
  move: {ruleset: hf3, action: park-mobile-factory, facts: {claim: you, site: {name: Aristarchus plateau}}}
  expect: {verdict: illegal, cites: [A2]}
