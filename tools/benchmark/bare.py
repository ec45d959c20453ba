"""The least that opens a pygame window: what start-up is measured against."""

import pygame

pygame.display.init()
pygame.display.set_mode((1280, 720)).fill("#5cffb0")
pygame.display.flip()
while pygame.event.wait().type != pygame.QUIT:
    pygame.display.flip()
