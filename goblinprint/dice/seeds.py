"""Fresh seeds that are easy to read off a page and type again."""

import secrets

_ADJECTIVES = """
bald bent bitter boiled bony brave brisk burnt chewy clammy cold cranky creaky crusty curly damp
dented dizzy drab dusty eager fizzy flat foggy frayed fried furry giddy glum grim greasy grubby
hairy hollow huffy itchy jumpy knobbly lanky leaky limp lucky lumpy meek mossy muddy musty nosy oily
pale pickled plump prickly proud ragged raw ripe rowdy runny rusty salty scabby shabby shifty slimy
smoky smug sneaky soggy sooty sour spiky squat stale sticky stout sulky tatty tepid warty wonky
"""
_NOUNS = """
acorn anvil badger barrel beetle biscuit bog bone boot bucket bun button cabbage candle cheese crow
crumb crust dumpling earwig eel egg ferret flea fork frog gravy grub hammer hat herring jug kettle
ladder ladle leech leek lizard maggot marrow mitten mole mop moth newt noodle onion oyster parsnip
pebble pickle pie pigeon plank porridge pudding puddle radish rat sausage shovel slug snail sock
soup spider spoon sprout stew thimble thistle toad tooth trout turnip wasp weasel weevil wig worm
"""


def fresh_seed() -> str:
    return f"{secrets.choice(_ADJECTIVES.split())}-{secrets.choice(_NOUNS.split())}"
