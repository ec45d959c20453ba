"""Higher or Lower: which country has more people?"""
